/**
 * `i >> 1` is i without its last bit, and has been counted already. O(n) time, O(1) space besides
 * the answer.
 */
export function countBits(n: number): number[] {
  const ones = [0];
  for (let i = 1; i <= n; i++) ones.push(ones[i >> 1] + (i & 1));
  return ones;
}
