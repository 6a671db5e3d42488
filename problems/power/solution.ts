/** Squares `x` for each bit of `n`, and multiplies in the squares whose bit is set. O(log |n|). */
export function myPow(x: number, n: number): number {
  let result = 1;
  for (let rest = Math.abs(n); rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) result *= x;
    x *= x;
  }
  return n < 0 ? 1 / result : result;
}
