import { generatorFor } from "@shared/authoring/derived.ts";
import { disguised, treeEdges } from "@shared/authoring/inputs/random_graphs.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    "any-tree": (random, size) => {
      const n = random.scaled(size, 4, 300);
      return [n, disguised(random, n, treeEdges(random, n))];
    },
  },
});
