import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "largest-rectangle",
    title: "The largest rectangle under some bars",
    entry: "solve",
    input: { bars: list(int(0, 10_000), [1, 100_000]) },
    output: int(),
  }),
  examples: [[[2, 1, 5, 6, 2]], [[3]]],
  right: [
    (bars: number[]) => {
      const open: number[] = [];
      let best = 0;
      for (let i = 0; i <= bars.length; i++) {
        while (open.length > 0 && bars[open.at(-1)!] > (bars[i] ?? -1)) {
          best = Math.max(best, bars[open.pop()!] * (i - (open.at(-1) ?? -1) - 1));
        }
        open.push(i);
      }
      return best;
    },
    (bars: number[]) => {
      const n = bars.length, left = new Int32Array(n), right = new Int32Array(n);
      for (let i = 0; i < n; i++) {
        let j = i - 1;
        while (j >= 0 && bars[j] >= bars[i]) j = left[j];
        left[i] = j;
      }
      for (let i = n - 1; i >= 0; i--) {
        let j = i + 1;
        while (j < n && bars[j] >= bars[i]) j = right[j];
        right[i] = j;
      }
      return bars.reduce((best, bar, i) => Math.max(best, bar * (right[i] - left[i] - 1)), 0);
    },
  ],
  wrong: {
    "index 0 is taken for no index": {
      solution: (bars: number[]) => {
        const open: number[] = [];
        let best = 0;
        for (let i = 0; i <= bars.length; i++) {
          while (open.length > 0 && bars[open.at(-1)!] > (bars[i] ?? -1)) {
            best = Math.max(best, bars[open.pop()!] * (i - (open.at(-1) || -1) - 1));
          }
          open.push(i);
        }
        return best;
      },
      witness: () => [[0, 2]],
    },
    "spreads from each bar, skipping equal neighbours": {
      solution: (bars: number[]) =>
        bars.reduce((best, bar, i) => {
          if (bar === bars[i - 1] || bar * bars.length <= best) return best;
          let left = i, right = i;
          while (bars[left - 1] >= bar) left--;
          while (bars[right + 1] >= bar) right++;
          return Math.max(best, bar * (right - left + 1));
        }, 0),
      witness: () => [times(100_000, (i) => i === 0 ? 0 : 5 + i % 2)],
    },
    "a stack of 4,096 drops the rest": {
      solution: (bars: number[]) => {
        const open: number[] = [];
        let best = 0;
        for (let i = 0; i <= bars.length; i++) {
          while (open.length > 0 && bars[open.at(-1)!] > (bars[i] ?? -1)) {
            best = Math.max(best, bars[open.pop()!] * (i - (open.at(-1) ?? -1) - 1));
          }
          if (open.length < 4096) open.push(i);
        }
        return best;
      },
      witness: () => [times(10_000, (i) => i)],
    },
  },
};
