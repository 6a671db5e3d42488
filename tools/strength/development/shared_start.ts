import { defineProblem, list, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "shared-start",
    title: "The longest start that all words share",
    entry: "solve",
    input: { words: list(word(LOWERCASE, [0, 200]), [1, 200]) },
    output: word(LOWERCASE, [0, 200]),
  }),
  examples: [[["flow", "flour", "fly"]], [["a", "b"]]],
  right: [
    (words: string[]) =>
      words.reduce((start, word) => {
        while (!word.startsWith(start)) start = start.slice(0, -1);
        return start;
      }),
    (words: string[]) => {
      const sorted = words.toSorted(), first = sorted[0], last = sorted.at(-1)!;
      let n = 0;
      while (n < first.length && first[n] === last[n]) n++;
      return first.slice(0, n);
    },
  ],
  wrong: {
    "finds the start anywhere": {
      solution: (words: string[]) =>
        words.reduce((start, word) => {
          while (!word.includes(start)) start = start.slice(0, -1);
          return start;
        }),
      witness: () => [["a", "ba"]],
    },
    "compares the shortest and the longest": {
      solution: (words: string[]) => {
        const sorted = words.toSorted((a, b) => a.length - b.length || a.localeCompare(b)),
          first = sorted[0],
          last = sorted.at(-1)!;
        let n = 0;
        while (n < first.length && first[n] === last[n]) n++;
        return first.slice(0, n);
      },
      witness: () => [["a", "bb", "aaa"]],
    },
    "compares at most 127 letters": {
      solution: (words: string[]) => {
        const sorted = words.toSorted(), first = sorted[0], last = sorted.at(-1)!;
        let n = 0;
        while (n < Math.min(first.length, 127) && first[n] === last[n]) n++;
        return first.slice(0, n);
      },
      witness: () => [["a".repeat(200), "a".repeat(200)]],
    },
  },
};
