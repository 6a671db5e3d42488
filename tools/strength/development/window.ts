import { defineProblem, int, LOWERCASE, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "window",
    title: "The length of the shortest stretch that holds all of t, or 0",
    entry: "solve",
    input: { s: word(LOWERCASE, [1, 100_000]), t: word(LOWERCASE, [1, 100_000]) },
    output: int(),
  }),
  examples: [["adobecodebanc", "abc"], ["a", "aa"]],
  right: [(s: string, t: string) => {
    const need = new Int32Array(128);
    for (const c of t) need[c.charCodeAt(0)]++;
    let missing = t.length, best = 0;
    for (let i = 0, j = 0; j < s.length; j++) {
      if (need[s.charCodeAt(j)]-- > 0) missing--;
      while (missing === 0) {
        if (best === 0 || j - i < best) best = j - i + 1;
        if (++need[s.charCodeAt(i++)] > 0) missing++;
      }
    }
    return best;
  }],
  wrong: {
    "counts in 16 bits": {
      solution: (s: string, t: string) => {
        const need = new Int16Array(128);
        for (const c of t) need[c.charCodeAt(0)]++;
        let missing = t.length, best = 0;
        for (let i = 0, j = 0; j < s.length; j++) {
          if (need[s.charCodeAt(j)]-- > 0) missing--;
          while (missing === 0) {
            if (best === 0 || j - i < best) best = j - i + 1;
            if (++need[s.charCodeAt(i++)] > 0) missing++;
          }
        }
        return best;
      },
      witness: () => ["a".repeat(40_000), "a".repeat(40_000)],
    },
    "stops after ten windows that gain nothing": {
      solution: (s: string, t: string) => {
        const need = new Int32Array(128);
        for (const c of t) need[c.charCodeAt(0)]++;
        let missing = t.length, best = 0, idle = 0;
        for (let i = 0, j = 0; j < s.length; j++) {
          if (need[s.charCodeAt(j)]-- > 0) missing--;
          while (missing === 0) {
            if (best === 0 || j - i + 1 < best) [best, idle] = [j - i + 1, 0];
            else if (++idle > 60) return best;
            if (++need[s.charCodeAt(i++)] > 0) missing++;
          }
        }
        return best;
      },
      witness: () => ["axb".repeat(1) + "xaxb".repeat(30) + "ab", "ab"],
    },
  },
};
