import { defineProblem, int, list, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "anagram-groups",
    title: "How many groups of anagrams there are",
    entry: "solve",
    input: { words: list(word(LOWERCASE, [0, 100]), [1, 10_000]) },
    output: int(),
  }),
  examples: [[["eat", "tea", "bat"]], [[""]]],
  right: [(words: string[]) =>
    new Set(words.map((text) => {
      const counts = Array(26).fill(0);
      for (const letter of text) counts[letter.charCodeAt(0) - 97]++;
      return counts.join();
    })).size],
  wrong: {
    "counts joined with no separator": {
      solution: (words: string[]) =>
        new Set(words.map((text) => {
          const counts = Array(26).fill(0);
          for (const letter of text) counts[letter.charCodeAt(0) - 97]++;
          return counts.join("");
        })).size,
      witness: () => [["a" + "b".repeat(11), "a".repeat(11) + "b"]],
    },
    "a sum of squares as the key": {
      solution: (words: string[]) =>
        new Set(
          words.map((text) =>
            text.length + ":" +
            [...text].reduce((sum, letter) => sum + (letter.charCodeAt(0) - 96) ** 2, 0)
          ),
        ).size,
      witness: () => [["ah", "dg"]],
    },
  },
};
