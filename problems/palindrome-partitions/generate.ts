import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { LETTERS } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

export const generator: Generator = {
  ...generatorFor(problem),
  // A run of one letter has a huge answer, so only one input is a long run.
  families: {
    "few-letters": (
      random,
      size,
    ) => [random.word(random.scaled(size, 3, 11), random.alphabet(random.int(2, 4)))],
    // Half the time one letter is changed.
    mirrored: (random, size) => {
      const half = [...random.word(random.scaled(size, 2, 8), random.alphabet(random.int(5, 26)))];
      const letters = [...half, ...half.toReversed().slice(random.int(0, 1))];
      if (random.chance(0.5)) letters[random.int(0, letters.length - 1)] = random.pick(LETTERS);
      return [letters.join("")];
    },
  },
  extremes: { "all-different": (random) => [random.alphabet(16)] },
  hard: {
    "all-equal": (_, n) => ["a".repeat(n)],
    alternating: (_, n) => ["".padEnd(n, "ab")],
  },
};
