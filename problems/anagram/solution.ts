/**
 * Counts each letter up for `s` and down for `t`. They are anagrams if every count ends at zero.
 * O(n) time, and space for one count a letter.
 */
export function isAnagram(s: string, t: string): boolean {
  const spare = new Map<string, number>();
  for (const letter of s) spare.set(letter, (spare.get(letter) ?? 0) + 1);
  for (const letter of t) spare.set(letter, (spare.get(letter) ?? 0) - 1);
  return [...spare.values()].every((count) => count === 0);
}
