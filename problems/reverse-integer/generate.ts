import { generatorFor } from "@shared/authoring/derived.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // The result shares its first digits with the limit.
    "near-the-limit": (random) => {
      const shared = random.int(0, 8), start = "214748364".slice(0, shared);
      const result = `${start}${random.word(9 - shared, "0123456789")}1`;
      return [random.pick([1, -1]) * Number([...result].reverse().join(""))];
    },
  },
});
