/** Takes more steps than there are sums, which are at most 810, and looks where it ends. */
export function isHappy(n: number): boolean {
  for (let step = 0; step < 812 && n !== 1; step++) {
    n = [...String(n)].reduce((sum, digit) => sum + Number(digit) ** 2, 0);
  }
  return n === 1;
}
