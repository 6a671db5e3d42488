import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  extremes: {
    "short-window": (random) =>
      problem.args({ nums: times(100_000, () => random.int(-10_000, 10_000)), k: 3 }),
    // Among so many random readings the highest comes often, so a long window hides a blind spot.
    "lone-peak": () =>
      problem.args({ nums: times(100_000, (i) => i === 50_000 ? 9 : i % 3), k: 99_000 }),
  },
  hard: {
    // The highest reading drops out at every step, and the window is as long as that allows. Few
    // readings are equal, which keeps a queue short enough for an array's `shift`.
    falling: (_, n) => {
      const fall = Math.floor(0.199 * n);
      const level = (i: number): number => i < fall ? 10_000 - i : Math.floor(i / 1000) - 10_000;
      return problem.args({ nums: times(n, level), k: n - fall });
    },
  },
  keep: ["random", "rising"],
});
