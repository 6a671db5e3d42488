/** A number is a smaller one, already counted, with one more digit at its end. O(n) time. */
export function countBits(n: number): number[] {
  const ones = [0];
  for (let i = 1; i <= n; i++) ones.push(ones[i >> 1] + (i & 1));
  return ones;
}
