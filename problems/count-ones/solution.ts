/**
 * `x & (x - 1)` clears the lowest set bit of x, so count how often that can be done. One step for
 * each set bit, O(1) space.
 */
export function hammingWeight(n: number): number {
  let ones = 0;
  for (let rest = n; rest !== 0; rest &= rest - 1) ones++;
  return ones;
}
