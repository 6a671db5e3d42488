import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Shuffled copies of the pattern, with a stray letter between some of them. */
function copies(random: Random, m: number, n: number): unknown[] {
  const letters = random.alphabet(random.pick([2, 3, 5, 26])), p = random.word(m, letters);
  let s = "";
  while (s.length < n) s += random.shuffled(p).join("") + random.word(random.int(0, 1), letters);
  return problem.args({ s: s.slice(0, n), p });
}

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      copies: (random, size) => {
        const n = random.scaled(size, 5, 2000);
        return copies(random, random.int(1, n >> 1), n);
      },
    },
    extremes: {
      "counts-256-apart":
        () => ["a".repeat(300) + "b".repeat(44), "a".repeat(44) + "b".repeat(300)],
      "short-pattern": (random) => copies(random, 5, 30_000),
    },
  }),
  // The pattern is half as long as the text, so there are many long windows.
  hard: {
    "every-window": (_, n) => ["a".repeat(n), "a".repeat(Math.ceil(n / 2))],
    "repeated-pattern": (random, n) => {
      const p = random.word(Math.ceil(n / 2));
      return [(p + p).slice(0, n), random.shuffled(p).join("")];
    },
  },
};
