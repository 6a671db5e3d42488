import { bool, defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "equal-parts",
    title: "Whether the numbers split into k parts of one sum",
    entry: "solve",
    input: { nums: list(int(1, 10_000), [1, 16]), k: int(1, 16) },
    output: bool(),
  }),
  examples: [[[4, 3, 2, 3, 5, 2, 1], 4], [[1, 2, 3, 4], 3]],
  right: [(nums: number[], k: number) => {
    const part = nums.reduce((a, b) => a + b) / k;
    if (part % 1 !== 0) return false;
    const rest = new Map([[0, 0]]);
    for (const [set, sum] of rest) {
      nums.forEach((num, i) => {
        if (!(set >> i & 1) && sum + num <= part) rest.set(set | 1 << i, (sum + num) % part);
      });
    }
    return rest.has(2 ** nums.length - 1);
  }],
  wrong: {
    "never undoes a finished part": {
      solution: (nums: number[], k: number) => {
        const part = nums.reduce((a, b) => a + b) / k,
          used = nums.sort((a, b) => b - a).map(() => false);
        const fill = (from: number, left: number): boolean =>
          left === 0 || nums.some((num, i) => {
            if (i < from || used[i] || num > left) return false;
            used[i] = true;
            return used[i] = fill(i + 1, left - num);
          });
        return part % 1 === 0 && Array.from({ length: k }).every(() => fill(0, part));
      },
      witness: () => [[10, 10, 10, 7, 7, 7, 7, 7, 7, 6, 6, 6], 3],
    },
  },
};
