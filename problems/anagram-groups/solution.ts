const A = "a".charCodeAt(0), ALPHABET = 26;

/** How often each letter comes, as text. Two words share it exactly if they are anagrams. */
function keyOf(word: string): string {
  const counts = new Array<number>(ALPHABET).fill(0);
  for (const letter of word) counts[letter.charCodeAt(0) - A]++;
  return counts.join(",");
}

/**
 * Anagrams have the same letter counts, so those are the key of a hash map of groups. O(n k) time
 * and space, for n words of k letters.
 */
export function groupAnagrams(strs: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const word of strs) {
    const key = keyOf(word);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(word);
  }
  return [...groups.values()];
}
