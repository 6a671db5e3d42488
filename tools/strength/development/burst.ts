import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "burst",
    title: "The most coins from bursting balloons",
    entry: "solve",
    input: { nums: list(int(0, 100), [1, 300]) },
    output: int(),
  }),
  examples: [[[3, 1, 5, 8]]],
  right: [(nums: number[]) => {
    const a = [1, ...nums, 1], best = a.map(() => new Int32Array(a.length));
    for (let i = a.length - 1; i >= 0; i--) {
      for (let j = i + 2; j < a.length; j++) {
        for (let k = i + 1; k < j; k++) {
          best[i][j] = Math.max(best[i][j], best[i][k] + best[k][j] + a[i] * a[k] * a[j]);
        }
      }
    }
    return best[0][a.length - 1];
  }],
  wrong: {
    "tries only cuts near the ends": {
      solution: (nums: number[]) => {
        const a = [1, ...nums, 1], best = a.map(() => new Int32Array(a.length));
        for (let i = a.length - 1; i >= 0; i--) {
          for (let j = i + 2; j < a.length; j++) {
            for (let k = i + 1; k < j; k++) {
              if (k > i + 40 && k < j - 40) continue;
              best[i][j] = Math.max(best[i][j], best[i][k] + best[k][j] + a[i] * a[k] * a[j]);
            }
          }
        }
        return best[0][a.length - 1];
      },
      witness: () => [times(201, (i) => i === 100 ? 100 : 2)],
    },
  },
};
