/** Writes each string as its length, a colon, and itself. O(total length) time. */
export function encode(strs: string[]): string {
  return strs.map((str) => `${str.length}:${str}`).join("");
}

/**
 * `i` is always at the start of a length, so the next colon is the one that ends it. The string
 * is then taken by count and never searched, so it may hold anything. O(total length) time.
 */
export function decode(s: string): string[] {
  const strs: string[] = [];
  let i = 0;
  while (i < s.length) {
    const colon = s.indexOf(":", i), length = Number(s.slice(i, colon));
    i = colon + 1 + length;
    strs.push(s.slice(colon + 1, i));
  }
  return strs;
}
