import { defineProblem, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "digit-ones",
    title: "How many ones the numbers up to n have",
    entry: "solve",
    input: { n: int(0, 1e9) },
    output: int(),
  }),
  examples: [[13], [0]],
  right: [(n: number) => {
    let ones = 0;
    for (let place = 1; place <= n; place *= 10) {
      ones += Math.floor(n / place / 10) * place +
        Math.min(place, Math.max(0, n % (10 * place) - place + 1));
    }
    return ones;
  }],
  wrong: {
    "digits from a logarithm": {
      solution: (n: number) => {
        let ones = 0;
        for (let place = 1; place <= 10 ** Math.floor(Math.log(n) / Math.LN10); place *= 10) {
          ones += Math.floor(n / place / 10) * place +
            Math.min(place, Math.max(0, n % (10 * place) - place + 1));
        }
        return ones;
      },
      witness: () => [1000],
    },
  },
};
