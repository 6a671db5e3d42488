import { generatorFor } from "@shared/authoring/derived.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    "any-length": (random) => [random.int(1, Math.min(2 ** 31 - 1, 10 ** random.int(2, 10)))],
  },
  // These are the first happy numbers that take 6 and 7 steps.
  extremes: { "six-steps": () => [356], "seven-steps": () => [78_999] },
});
