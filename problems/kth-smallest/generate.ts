import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { forEachShape, randomTree } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  extremes: forEachShape((random, shape) => {
    const gap = random.int(0, 10_000), values = times(10_000, (i) => i < gap ? i : i + 1);
    return [fromTree(randomTree(random, values, shape)), random.int(4000, 10_000)];
  }),
});
