/** So few towns keep the promise that a run tries them all. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  tiny: () =>
    table(100, 100, (row, col) => [row + 1, col + 1]).flat()
      .filter((town) => !problem.breach(town))
      .sort(([m1, n1], [m2, n2]) => m1 + n1 - m2 - n2),
});
