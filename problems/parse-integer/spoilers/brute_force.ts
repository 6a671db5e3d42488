/** Matches the number with a regular expression, and clamps it afterwards. */
export function myAtoi(s: string): number {
  const value = Number(s.match(/^ *[+-]?\d+/)?.[0] ?? 0);
  return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value));
}
