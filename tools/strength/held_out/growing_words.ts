import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "growing-words",
    title: "The longest chain of words that each add one letter",
    entry: "solve",
    input: { words: list(word(LOWERCASE, [1, 16]), [1, 1000]) },
    output: int(),
  }),
  examples: [[["a", "b", "ab", "abc", "abdc"]], [["abcd", "xyz"]]],
  right: [(words: string[]) => {
    const best = new Map<string, number>();
    for (const w of words.sort((a, b) => a.length - b.length)) {
      let n = 1;
      for (let i = 0; i < w.length; i++) {
        n = Math.max(n, 1 + (best.get(w.slice(0, i) + w.slice(i + 1)) ?? 0));
      }
      best.set(w, n);
    }
    return Math.max(...best.values());
  }, (words: string[]) => {
    const all = new Set(words), memo = new Map<string, number>();
    const go = (w: string): number => {
      if (!all.has(w)) return 0;
      if (!memo.has(w)) {
        memo.set(
          w,
          1 + Math.max(...[...w].map((_, i) => go(w.slice(0, i) + w.slice(i + 1)))),
        );
      }
      return memo.get(w)!;
    };
    return Math.max(...words.map(go));
  }],
  wrong: {
    "sorts by spelling": {
      solution: (words: string[]) => {
        const best = new Map<string, number>();
        for (const w of words.sort()) {
          let n = 1;
          for (let i = 0; i < w.length; i++) {
            n = Math.max(n, 1 + (best.get(w.slice(0, i) + w.slice(i + 1)) ?? 0));
          }
          best.set(w, n);
        }
        return Math.max(...best.values());
      },
      witness: () => [["b", "ab"]],
    },
    "sly: drops the first copy of a letter": {
      solution: (words: string[]) => {
        const best = new Map<string, number>();
        for (const w of words.sort((a, b) => a.length - b.length)) {
          let n = 1;
          for (let i = 0; i < w.length; i++) {
            n = Math.max(n, 1 + (best.get(w.replace(w[i], "")) ?? 0));
          }
          best.set(w, n);
        }
        return Math.max(...best.values());
      },
      witness: () => [["ab", "aba"]],
    },
    "sly: has no memo": {
      solution: (words: string[]) => {
        const all = new Set(words);
        const go = (w: string): number =>
          all.has(w)
            ? 1 + Math.max(...[...w].map((_, i) => go(w.slice(0, i) + w.slice(i + 1))))
            : 0;
        return Math.max(...words.map(go));
      },
      witness: () => [times(16, (i) => "a".repeat(i + 1))],
    },
  },
};
