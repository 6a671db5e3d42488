import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { forEachShape, randomTree } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  // At full size each has every number, so that none can serve as a mark or a separator.
  hard: forEachShape((random, shape, n: number) => [
    fromTree(randomTree(random, random.shuffled(times(n, (i) => i % 2001 - 1000)), shape)),
  ]),
  keep: [],
});
