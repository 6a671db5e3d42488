import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { forEachShape, randomTree } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  hard: forEachShape((random, shape, n: number) => {
    const gap = random.int(0, n), values = times(n, (i) => i < gap ? i : i + 1);
    return [
      fromTree(randomTree(random, values, shape)),
      random.int(Math.ceil(0.4 * n), Math.ceil(0.7 * n)),
    ];
  }),
  keep: [],
});
