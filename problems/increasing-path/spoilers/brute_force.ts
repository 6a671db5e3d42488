/** Walks every rising path. Exponential time. */
export function longestIncreasingPath(matrix: number[][]): number {
  let longest = 0, calls = 0;

  function walk(row: number, col: number, before: number, length: number): void {
    if (++calls > 200_000) throw new RangeError("Too large for the brute force");
    const value = matrix[row]?.[col] ?? -1;
    if (value <= before) return;
    longest = Math.max(longest, length);
    walk(row - 1, col, value, length + 1);
    walk(row + 1, col, value, length + 1);
    walk(row, col - 1, value, length + 1);
    walk(row, col + 1, value, length + 1);
  }

  matrix.forEach((cells, row) => cells.forEach((_, col) => walk(row, col, -1, 1)));
  return longest;
}
