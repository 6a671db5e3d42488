import type { Witness } from "@shared/authoring/witness.ts";
import { listed } from "@shared/authoring/witness_parts.ts";

/** The words. */
export const witness: Witness<[s: string, wordDict: string[]], string[]> = {
  find(s, wordDict) {
    const splits = new Map<number, string[]>([[0, []]]);
    for (const [end, words] of splits) {
      for (const word of wordDict) {
        if (!splits.has(end + word.length) && s.startsWith(word, end)) {
          splits.set(end + word.length, [...words, word]);
        }
      }
    }
    return splits.get(s.length);
  },
  hasNone: (answer) => answer === false,
  proves: (words, s, wordDict) =>
    words.join("") === s && words.every((word) => wordDict.includes(word)),
  show: (words) => ({ says: listed(words, " + ") }),
};
