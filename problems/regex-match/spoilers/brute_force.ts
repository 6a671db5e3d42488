/** The language's own matcher, which tries every count for every star. Exponential time. */
export function isMatch(s: string, p: string): boolean {
  return new RegExp(`^${p}$`).test(s);
}
