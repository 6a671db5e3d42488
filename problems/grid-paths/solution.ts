/**
 * A crossing is reached from the north or from the west, so its routes are the sum of theirs. One
 * row is enough: `routes[avenue]` still holds the street above when it is read.
 * O(m × n) time, O(n) space.
 */
export function uniquePaths(m: number, n: number): number {
  const routes = new Array<number>(n).fill(1);
  for (let street = 1; street < m; street++) {
    for (let avenue = 1; avenue < n; avenue++) routes[avenue] += routes[avenue - 1];
  }
  return routes[n - 1];
}
