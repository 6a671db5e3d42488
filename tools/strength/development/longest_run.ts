import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "longest-run",
    title: "The longest run of consecutive numbers",
    entry: "solve",
    input: { nums: list(int(-1e9, 1e9), [0, 100_000]) },
    output: int(),
  }),
  examples: [[[100, 4, 200, 1, 3, 2]]],
  right: [(nums: number[]) => {
    const all = new Set(nums);
    let best = 0;
    for (const start of all) {
      if (all.has(start - 1)) continue;
      let end = start;
      while (all.has(end)) end++;
      best = Math.max(best, end - start);
    }
    return best;
  }],
  wrong: {
    "walks again from each repeated start": {
      solution: (nums: number[]) => {
        const all = new Set(nums);
        let best = 0;
        for (const start of nums) {
          if (all.has(start - 1)) continue;
          let end = start;
          while (all.has(end)) end++;
          best = Math.max(best, end - start);
        }
        return best;
      },
      witness: () => [times(100_000, (i) => Math.max(0, i - 49_999))],
    },
    "walks from every number": {
      solution: (nums: number[]) => {
        const all = new Set(nums);
        let best = 0;
        for (const start of all) {
          let end = start;
          while (all.has(end)) end++;
          best = Math.max(best, end - start);
        }
        return best;
      },
      witness: () => [times(100_000, (i) => i)],
    },
  },
};
