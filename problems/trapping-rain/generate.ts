import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  extremes: { "one-basin": () => [times(20_000, (i) => i % 19_999 === 0 ? 100_000 : 0)] },
  hard: {
    // The heights grow with n, which also shows a method that fills one level at a time.
    valley: (_, n) => [times(n, (i) => Math.min(100_000, 5 * Math.abs(2 * i - n)))],
    "falling-teeth": (_, n) => [times(n, (i) => i % 2 === 0 ? Math.min(100_000, n - i) : 0)],
  },
});
