/** Reads each column of a copy from the bottom up, as a row. O(n²) time and space. */
export function rotate(matrix: number[][]): void {
  const bottomUp = matrix.toReversed();
  for (const row of matrix.keys()) matrix[row] = bottomUp.map((line) => line[row]);
}
