/**
 * The top row notes which columns to clear: a zero written there is one that it would get anyway.
 * Its own fate is noted first, and carried out last. O(cells) time, O(1) space.
 */
export function setZeroes(matrix: number[][]): void {
  const top = matrix[0], clearsTop = top.includes(0);
  for (const line of matrix) {
    for (const col of line.keys()) if (line[col] === 0) top[col] = 0;
  }
  for (const line of matrix.slice(1)) {
    if (line.includes(0)) line.fill(0);
    for (const col of line.keys()) if (top[col] === 0) line[col] = 0;
  }
  if (clearsTop) top.fill(0);
}
