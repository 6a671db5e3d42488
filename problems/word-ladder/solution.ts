import { Queue } from "@shared/queue.ts";

/**
 * Breadth-first search over the words. Those that differ in one letter share a pattern such as
 * "co*d", so a map of patterns gives the neighbours. O(n × L²) time and space.
 */
export function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const patternsOf = (word: string): string[] =>
    [...word].map((_, i) => word.slice(0, i) + "*" + word.slice(i + 1));
  const matches = new Map<string, string[]>();
  for (const word of wordList) {
    for (const pattern of patternsOf(word)) {
      if (!matches.has(pattern)) matches.set(pattern, []);
      matches.get(pattern)!.push(word);
    }
  }
  const lengths = new Map([[beginWord, 1]]), queue = new Queue([beginWord]);
  while (queue.length > 0) {
    const word = queue.shift();
    for (const next of patternsOf(word).flatMap((pattern) => matches.get(pattern) ?? [])) {
      if (lengths.has(next)) continue;
      lengths.set(next, lengths.get(word)! + 1);
      queue.push(next);
    }
  }
  return lengths.get(endWord) ?? 0;
}
