/** Two words are anagrams when each letter has the same count in both. O(n) time, O(1) space. */
export function isAnagram(s: string, t: string): boolean {
  const counts = new Map<string, number>();
  for (const letter of s) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  for (const letter of t) counts.set(letter, (counts.get(letter) ?? 0) - 1);
  return [...counts.values()].every((count) => count === 0);
}
