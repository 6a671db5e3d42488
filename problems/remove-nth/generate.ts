/** There are few lengths and places, so a run tries them all, with numbers that tell wagons apart. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

const derived = generatorFor(problem, {
  hard: {
    first: (random, n) => [times(n, () => random.int(0, 100)), n],
    last: (random, n) => [times(n, () => random.int(0, 100)), 1],
  },
  // A count from each of 30 nodes is too quick to time.
  scale: { unit: "head", sizes: [4, 8, 15, 30], cap: 960 },
});

export const generator: typeof derived = {
  ...derived,
  *tiny(): Iterable<unknown[]> {
    yield* derived.tiny();
    for (let wagons = 1; wagons <= 30; wagons++) {
      yield* times(wagons, (i) => [times(wagons, (place) => place), i + 1]);
    }
  },
};
