import { defineProblem, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "steps-to-one",
    title: "The fewest steps to 1, halving even numbers and moving odd ones by one",
    entry: "solve",
    input: { n: int(1, 2 ** 31 - 1) },
    output: int(),
  }),
  examples: [[16], [7], [10]],
  right: [(n: number) => {
    let steps = 0;
    for (; n > 1; steps++) {
      if (n % 2 === 0) n /= 2;
      else n += n === 3 || n % 4 === 1 ? -1 : 1;
    }
    return steps;
  }, (n: number) => {
    const known = new Map([[1, 0]]);
    const steps = (x: number): number => {
      if (!known.has(x)) {
        known.set(x, 1 + (x % 2 ? Math.min(steps(x - 1), steps(x + 1)) : steps(x / 2)));
      }
      return known.get(x)!;
    };
    return steps(n);
  }],
  wrong: {
    "always steps down from an odd number": {
      solution: (n: number) => {
        let steps = 0;
        for (; n > 1; steps++) {
          if (n % 2 === 0) n /= 2;
          else n--;
        }
        return steps;
      },
      witness: () => [15],
    },
    "steps up from three": {
      solution: (n: number) => {
        let steps = 0;
        for (; n > 1; steps++) {
          if (n % 2 === 0) n /= 2;
          else n += n % 4 === 1 ? -1 : 1;
        }
        return steps;
      },
      witness: () => [3],
    },
    "sly: halves with a signed shift": {
      solution: (n: number) => {
        let steps = 0;
        for (; n > 1; steps++) {
          if (n % 2 === 0) n >>= 1;
          else n += n === 3 || n % 4 === 1 ? -1 : 1;
        }
        return steps;
      },
      witness: () => [2 ** 31 - 1],
    },
  },
};
