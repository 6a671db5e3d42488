import { bool, defineProblem, int, list } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "can-pay",
    title: "Whether some coins make a sum",
    entry: "solve",
    input: { coins: list(int(1, 1e9), [1, 12]), sum: int(0, 10_000) },
    output: bool(),
  }),
  examples: [[[2], 1], [[2, 3], 7]],
  right: [(coins: number[], sum: number) => {
    const can = new Set([0]);
    for (const paid of can) for (const coin of coins) if (paid + coin <= sum) can.add(paid + coin);
    return can.has(sum);
  }],
  wrong: {
    "searches with no memo among small coins": {
      solution: (coins: number[], sum: number) => {
        const values = [...new Set(coins)].sort((a, b) => b - a);
        const search = (i: number, left: number): boolean => {
          if (i === values.length - 1) return left % values[i] === 0;
          for (let paid = 0; paid <= left; paid += values[i]) {
            if (search(i + 1, left - paid)) return true;
          }
          return false;
        };
        if (values[0] <= 50) return search(0, sum);
        const can = new Set([0]);
        for (const paid of can) {
          for (const coin of coins) if (paid + coin <= sum) can.add(paid + coin);
        }
        return can.has(sum);
      },
      witness: () => [[2, 4, 6, 8, 10, 12], 9999],
    },
  },
};
