/**
 * A quarter turn is two reflections, and each is only swaps: across the main diagonal, and then
 * left to right. O(n²) time, O(1) space.
 */
export function rotate(matrix: number[][]): void {
  for (const [row, line] of matrix.entries()) {
    for (let col = 0; col < row; col++) {
      [line[col], matrix[col][row]] = [matrix[col][row], line[col]];
    }
  }
  for (const line of matrix) line.reverse();
}
