/**
 * A clockwise turn is a transpose, and then a reversal of each row. Both are only swaps. O(n²)
 * time, O(1) space.
 */
export function rotate(matrix: number[][]): void {
  for (const [row, line] of matrix.entries()) {
    for (let col = 0; col < row; col++) {
      [line[col], matrix[col][row]] = [matrix[col][row], line[col]];
    }
  }
  for (const line of matrix) line.reverse();
}
