/**
 * Taking 1 away clears a number's lowest one and sets the zeros below it, so `rest & (rest - 1)` is
 * the number without that one. One turn for each one.
 */
export function hammingWeight(n: number): number {
  let ones = 0;
  for (let rest = n; rest !== 0; rest &= rest - 1) ones++;
  return ones;
}
