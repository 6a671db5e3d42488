import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    "small-numbers": (random, size) => {
      const top = random.int(3, 15);
      return [times(random.scaled(size, 3, 40), () => random.int(1, top)), random.int(3, 22)];
    },
  },
  extremes: {
    // Nearly every way to split 30 is an answer.
    "most-answers": (random) => {
      const copies = times(30, (i) => times(Math.min(19, Math.floor(30 / (i + 1))), () => i + 1));
      return [random.shuffled(copies.flat()), 30];
    },
  },
  scale: { unit: "candidates", sizes: [13, 25, 50, 100], cap: 100 },
  hard: {
    ones: (_, n) => [times(n, () => 1), Math.min(30, Math.ceil(n / 2))],
    "twos-and-an-odd-target": (_, n) => [times(n, () => 2), Math.min(29, n | 1)],
    "ones-and-twos": (_, n) => [times(n, (i) => 1 + i % 2), Math.min(30, n)],
  },
});
