/** There are few lengths and places, so a run tries them all, with numbers that tell wagons apart. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

const derived = generatorFor(problem);

export const generator: typeof derived = {
  ...derived,
  *tiny(): Iterable<unknown[]> {
    yield* derived.tiny();
    for (let wagons = 1; wagons <= 30; wagons++) {
      yield* times(wagons, (i) => [times(wagons, (place) => place), i + 1]);
    }
  },
};
