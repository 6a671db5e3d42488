import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "even-steps",
    title: "The longest subsequence that moves in equal steps",
    entry: "solve",
    input: { nums: list(int(0, 500), [2, 1000]) },
    output: int(),
  }),
  examples: [[[2, 5, 8, 11]], [[9, 3, 6, 1, 9]]],
  right: [(nums: number[]) => {
    const runs = nums.map(() => new Int16Array(1001));
    let best = 0;
    for (let i = 1; i < nums.length; i++) {
      for (let j = 0; j < i; j++) {
        const step = nums[i] - nums[j] + 500;
        runs[i][step] = runs[j][step] + 1;
        best = Math.max(best, runs[i][step]);
      }
    }
    return best + 1;
  }, (nums: number[]) => {
    let best = 2;
    for (let step = -500; step <= 500; step++) {
      const ending = new Int32Array(1501);
      for (const x of nums) {
        ending[x + 500] = ending[x - step + 500] + 1;
        best = Math.max(best, ending[x + 500]);
      }
    }
    return best;
  }],
  wrong: {
    "tries no falling steps": {
      solution: (nums: number[]) => {
        let best = 2;
        for (let step = 0; step <= 500; step++) {
          const ending = new Int32Array(1501);
          for (const x of nums) {
            ending[x + 500] = ending[x - step + 500] + 1;
            best = Math.max(best, ending[x + 500]);
          }
        }
        return best;
      },
      witness: () => [[5, 3, 1]],
    },
    "sly: gives the two widest steps one slot": {
      solution: (nums: number[]) => {
        const runs = nums.map(() => new Int16Array(1000));
        let best = 0;
        for (let i = 1; i < nums.length; i++) {
          for (let j = 0; j < i; j++) {
            const step = (nums[i] - nums[j] + 1000) % 1000;
            runs[i][step] = runs[j][step] + 1;
            best = Math.max(best, runs[i][step]);
          }
        }
        return best + 1;
      },
      witness: () => [[0, 500, 0]],
    },
    "sly: keeps lengths in bytes": {
      solution: (nums: number[]) => {
        const runs = nums.map(() => new Uint8Array(1001));
        let best = 0;
        for (let i = 1; i < nums.length; i++) {
          for (let j = 0; j < i; j++) {
            const step = nums[i] - nums[j] + 500;
            runs[i][step] = runs[j][step] + 1;
            best = Math.max(best, runs[i][step]);
          }
        }
        return best + 1;
      },
      witness: () => [times(300, (i) => i)],
    },
  },
};
