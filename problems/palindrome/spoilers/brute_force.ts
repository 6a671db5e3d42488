/** Cleans the phrase, and compares it with a reversed copy. O(n) time and space. */
export function isPalindrome(s: string): boolean {
  const kept = [...s.toUpperCase()].filter((x) => (x >= "A" && x <= "Z") || (x >= "0" && x <= "9"));
  return kept.join("") === kept.toReversed().join("");
}
