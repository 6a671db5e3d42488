import { defineProblem, int } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "fewest-squares",
    title: "The fewest squares that add up to n",
    entry: "solve",
    input: { n: int(1, 10_000) },
    output: int(),
  }),
  examples: [[12], [13]],
  right: [(n: number) => {
    const best = [0];
    for (let i = 1; i <= n; i++) {
      best[i] = i;
      for (let r = 1; r * r <= i; r++) best[i] = Math.min(best[i], best[i - r * r] + 1);
    }
    return best[n];
  }, (n: number) => {
    if (Number.isInteger(Math.sqrt(n))) return 1;
    while (n % 4 === 0) n /= 4;
    if (n % 8 === 7) return 4;
    for (let r = 1; r * r < n; r++) if (Number.isInteger(Math.sqrt(n - r * r))) return 2;
    return 3;
  }],
  wrong: {
    "wants two different squares": {
      solution: (n: number) => {
        if (Number.isInteger(Math.sqrt(n))) return 1;
        while (n % 4 === 0) n /= 4;
        if (n % 8 === 7) return 4;
        for (let r = 1; r * r < n; r++) {
          if (2 * r * r !== n && Number.isInteger(Math.sqrt(n - r * r))) return 2;
        }
        return 3;
      },
      witness: () => [2],
    },
    "sly: tries only the twenty largest squares": {
      solution: (n: number) => {
        const best = [0];
        for (let i = 1; i <= n; i++) {
          best[i] = i;
          for (let r = Math.max(1, Math.floor(Math.sqrt(i)) - 19); r * r <= i; r++) {
            best[i] = Math.min(best[i], best[i - r * r] + 1);
          }
        }
        return best[n];
      },
      witness: () => [8978],
    },
    "sly: divides out at most three fours": {
      solution: (n: number) => {
        if (Number.isInteger(Math.sqrt(n))) return 1;
        if ([1, 4, 16, 64].some((p) => n % (8 * p) === 7 * p)) return 4;
        for (let r = 1; r * r < n; r++) if (Number.isInteger(Math.sqrt(n - r * r))) return 2;
        return 3;
      },
      witness: () => [1792],
    },
  },
};
