import { defineProblem, int, word } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "longest-balanced",
    title: "The longest balanced stretch of brackets",
    entry: "solve",
    input: { s: word("()", [0, 30_000]) },
    output: int(),
  }),
  examples: [["(()"], [")()())"]],
  right: [(s: string) => {
    const open = [-1];
    let best = 0;
    for (let i = 0; i < s.length; i++) {
      if (s[i] === "(") open.push(i);
      else if (open.length === 1) open[0] = i;
      else open.pop(), best = Math.max(best, i - open.at(-1)!);
    }
    return best;
  }],
  wrong: {
    "a stack of fixed size": {
      solution: (s: string) => {
        const open = [-1];
        let best = 0;
        for (let i = 0; i < s.length; i++) {
          if (s[i] === "(") open.length < 4096 && open.push(i);
          else if (open.length === 1) open[0] = i;
          else open.pop(), best = Math.max(best, i - open.at(-1)!);
        }
        return best;
      },
      witness: () => ["(".repeat(5000) + ")".repeat(5000)],
    },
  },
};
