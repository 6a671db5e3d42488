import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  hard: {
    interleaved: (random, n) =>
      times(2, () => times(n, () => random.int(-100, 100)).sort((a, b) => a - b)),
    "first-then-second": (_, n) => [times(n, () => -1), times(n, () => 1)],
    "second-then-first": (_, n) => [times(n, () => 1), times(n, () => -1)],
  },
  // A walk from the head for each of 50 nodes can be too quick to time.
  scale: { unit: "list1", sizes: [7, 13, 25, 50], cap: 800 },
});
