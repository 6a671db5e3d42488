import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { forEachShape, randomTree } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  hard: forEachShape((random, shape, n: number) => [
    fromTree(randomTree(random, times(n, (i) => i), shape)),
  ]),
  keep: ["random", "all-equal"],
});
