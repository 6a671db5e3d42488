import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    "any-digits": (random, size) =>
      times(
        2,
        () =>
          random.int(1, 9) +
          random.word(random.scaled(size, 0, 199), random.pick(["0123456789", "09"])),
      ),
  },
});
