/** Finds each level of words by comparing all the others with the last level. O(n² × L) time. */
export function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  if (wordList.length > 500) throw new RangeError("Too large for the brute force");
  const isStep = (a: string, b: string): boolean =>
    [...a].filter((letter, i) => letter !== b[i]).length === 1;
  let level = [beginWord], rest = wordList;
  for (let length = 1; level.length > 0; length++) {
    if (level.includes(endWord)) return length;
    level = rest.filter((word) => level.some((last) => isStep(last, word)));
    rest = rest.filter((word) => !level.includes(word));
  }
  return 0;
}
