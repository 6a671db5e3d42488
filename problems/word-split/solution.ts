/**
 * `reached` holds the lengths of the prefixes that can be painted. A set's loop also visits what is
 * added during it, so each is extended by every word that fits, once. O(n × letters in the list).
 */
export function wordBreak(s: string, wordDict: string[]): boolean {
  const reached = new Set([0]);
  for (const start of reached) {
    for (const word of wordDict) {
      if (s.startsWith(word, start)) reached.add(start + word.length);
    }
  }
  return reached.has(s.length);
}
