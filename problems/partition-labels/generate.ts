import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Stretches with letters of their own, so that there are several parts. */
function stretches(random: Random, n: number, parts: number): string {
  const letters = random.alphabet(26), width = Math.floor(26 / parts);
  return times(n, (i) => letters[Math.floor(i * parts / n) * width + random.int(0, width - 1)])
    .join("");
}

export const generator = generatorFor(problem, {
  families: {
    stretches: (
      random,
      size,
    ) => [stretches(random, random.scaled(size, 5, 500), random.int(2, 13))],
  },
  hard: {
    "many-parts": (random, n) => [stretches(random, n, 13)],
    "one-part": (random, n) => [stretches(random, n, 1)],
  },
  // A pass over 500 letters for each cut is too quick to time.
  scale: { unit: "s", sizes: [63, 125, 250, 500], cap: 8000 },
});
