const A = "a".charCodeAt(0), ALPHABET = 26;

/** How often each letter comes, as text. Two words share it exactly if they are anagrams. */
function keyOf(word: string): string {
  const counts = new Array<number>(ALPHABET).fill(0);
  for (const letter of word) counts[letter.charCodeAt(0) - A]++;
  return counts.join(",");
}

/** Files each word under its key, so no two words are compared. O(total length + 26 n). */
export function groupAnagrams(strs: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const word of strs) {
    const key = keyOf(word);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(word);
  }
  return [...groups.values()];
}
