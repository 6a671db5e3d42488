/**
 * The top row marks the columns to clear: a zero written there is one that it would get anyway.
 * Whether it had a zero of its own is noted first, and acted on last. O(cells) time, O(1) space.
 */
export function setZeroes(matrix: number[][]): void {
  const top = matrix[0], clearsTop = top.includes(0);
  for (const row of matrix) {
    for (const col of row.keys()) if (row[col] === 0) top[col] = 0;
  }
  for (const row of matrix.slice(1)) {
    if (row.includes(0)) row.fill(0);
    for (const col of row.keys()) if (top[col] === 0) row[col] = 0;
  }
  if (clearsTop) top.fill(0);
}
