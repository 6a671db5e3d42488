import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "trapped-rain",
    title: "The water that stays between bars",
    entry: "solve",
    input: { bars: list(int(0, 100_000), [1, 20_000]) },
    output: int(),
  }),
  examples: [[[3, 0, 2, 0, 4]], [[1, 2]]],
  right: [
    (bars: number[]) => {
      let [left, right, level, water] = [0, bars.length - 1, 0, 0];
      while (left < right) {
        const low = bars[left] < bars[right] ? bars[left++] : bars[right--];
        level = Math.max(level, low);
        water += level - low;
      }
      return water;
    },
    (bars: number[]) => {
      const after = new Int32Array(bars.length + 1);
      let before = 0, water = 0;
      for (let i = bars.length - 1; i >= 0; i--) after[i] = Math.max(after[i + 1], bars[i]);
      bars.forEach((bar, i) => {
        before = Math.max(before, bar);
        water += Math.min(before, after[i]) - bar;
      });
      return water;
    },
  ],
  wrong: {
    "heights in 16 bits": {
      solution: (bars: number[]) => {
        const after = new Uint16Array(bars.length + 1);
        let before = 0, water = 0;
        for (let i = bars.length - 1; i >= 0; i--) after[i] = Math.max(after[i + 1], bars[i]);
        bars.forEach((bar, i) => {
          before = Math.max(before, bar);
          water += Math.min(before, after[i]) - bar;
        });
        return water;
      },
      witness: () => [[70_000, 0, 70_000]],
    },
    "the total wraps at a billion": {
      solution: (bars: number[]) => {
        let [left, right, level, water] = [0, bars.length - 1, 0, 0];
        while (left < right) {
          const low = bars[left] < bars[right] ? bars[left++] : bars[right--];
          level = Math.max(level, low);
          water = (water + level - low) % 1_000_000_007;
        }
        return water;
      },
      witness: () => [times(20_000, (i) => i % 19_999 === 0 ? 100_000 : 0)],
    },
    "looks only 500 bars ahead": {
      solution: (bars: number[]) => {
        const after = new Int32Array(bars.length + 1);
        let before = 0, water = 0;
        for (let i = bars.length - 1; i >= 0; i--) after[i] = Math.max(...bars.slice(i, i + 500));
        bars.forEach((bar, i) => {
          before = Math.max(before, bar);
          water += Math.min(before, after[i]) - bar;
        });
        return water;
      },
      witness: () => [times(600, (i) => i % 599 === 0 ? 1 : 0)],
    },
  },
};
