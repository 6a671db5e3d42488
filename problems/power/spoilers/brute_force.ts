/** Multiplies or divides by `x`, |n| times. O(|n|) time. */
export function myPow(x: number, n: number): number {
  if (Math.abs(n) > 100_000) throw new RangeError("Too large for the brute force");
  let result = 1;
  for (let i = 0; i < Math.abs(n); i++) result = n < 0 ? result / x : result * x;
  return result;
}
