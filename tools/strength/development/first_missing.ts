import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "first-missing",
    title: "The least positive number that is missing",
    entry: "solve",
    input: { nums: list(int(-(2 ** 31), 2 ** 31 - 1), [1, 100_000]) },
    output: int(),
  }),
  examples: [[[1, 2, 0]], [[3, 4, -1, 1]]],
  right: [(nums: number[]) => {
    const all = new Set(nums);
    let wanted = 1;
    while (all.has(wanted)) wanted++;
    return wanted;
  }],
  wrong: {
    "only 48 sweeps": {
      solution: (nums: number[]) => {
        let wanted = 1;
        for (let sweep = 0; sweep < 48; sweep++) {
          for (const num of nums) if (num === wanted) wanted++;
        }
        return wanted;
      },
      witness: () => [times(50, (i) => 50 - i)],
    },
    "sweeps until nothing changes": {
      solution: (nums: number[]) => {
        let wanted = 1;
        for (let before = 0; before < wanted;) {
          before = wanted;
          for (const num of nums) if (num === wanted) wanted++;
        }
        return wanted;
      },
      witness: () => [times(100_000, (i) => 100_000 - i)],
    },
    "a table that is one short at the limit": {
      solution: (nums: number[]) => {
        const seen = new Uint8Array(1e5);
        for (const num of nums) seen[num] = 1;
        let wanted = 1;
        while (seen[wanted]) wanted++;
        return wanted;
      },
      witness: () => [times(100_000, (i) => i + 1)],
    },
  },
};
