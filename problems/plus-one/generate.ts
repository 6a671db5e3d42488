import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    "ends-in-nines": (random, size) => {
      const n = random.scaled(size, 2, 100), firstNine = random.int(0, n - 1);
      return [times(n, (i) => i < firstNine ? random.int(i === 0 ? 1 : 0, 9) : 9)];
    },
  },
});
