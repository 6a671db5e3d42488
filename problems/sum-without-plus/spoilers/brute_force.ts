/** Breaks the rule, to check the answers. */
export function getSum(a: number, b: number): number {
  return a + b;
}
