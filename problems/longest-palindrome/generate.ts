import { generatorFor } from "@shared/authoring/derived.ts";
import { LETTERS } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // A long random string nearly always has a letter to spare.
    "only-pairs": (random, size) => {
      const half = random.word(random.scaled(size, 1, 1000), LETTERS + LETTERS.toUpperCase());
      return [random.shuffled(half + half).join("")];
    },
  },
});
