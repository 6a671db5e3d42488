import { generatorFor } from "@shared/authoring/derived.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // With a gap near the number of letters, it is close whether any idle time is needed.
    "tight-gap": (random, size) => {
      const letters = random.alphabet(random.scaled(size, 2, 26)).toUpperCase();
      const tasks = [...random.word(random.scaled(size, 3, 300), letters)];
      return problem.args({ tasks, n: Math.max(0, letters.length + random.int(-3, 1)) });
    },
  },
});
