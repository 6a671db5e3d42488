import { generatorFor } from "@shared/authoring/derived.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  // A table that grows by doubling goes wrong just at a power of two.
  extremes: {
    "power-of-two": () => problem.args({ n: 2 ** 16 }),
    "below-a-power": () => problem.args({ n: 2 ** 16 - 1 }),
  },
  keep: ["highest", "uneven"],
});
