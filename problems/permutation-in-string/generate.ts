import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** A shuffled copy of the pattern among other letters. Half the time, one letter is changed. */
function planted(random: Random, m: number, n: number): unknown[] {
  const letters = random.alphabet(random.pick([2, 3, 5, 26])), s1 = random.word(m, letters);
  const copy = random.shuffled(s1), before = random.pick([0, n - m, random.int(0, n - m)]);
  if (random.chance(0.5)) copy[random.int(0, m - 1)] = random.pick(letters);
  return [s1, random.word(before, letters) + copy.join("") + random.word(n - m - before, letters)];
}

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      planted: (random, size) => {
        const n = random.scaled(size, 4, 2000);
        return planted(random, random.int(1, n), n);
      },
    },
    extremes: {
      "counts-256-apart":
        () => ["a".repeat(300) + "b".repeat(44), "a".repeat(44) + "b".repeat(300)],
      "whole-string": (random) => {
        const s1 = random.word(10_000);
        return [s1, random.shuffled(s1).join("")];
      },
    },
  }),
  // The pattern is half as long as the text, and no window but the last can match.
  hard: {
    "last-window": (_, n) => ["z".padStart(Math.ceil(n / 2), "a"), "z".padStart(n, "a")],
    "no-window": (
      random,
      n,
    ) => [random.word(n >> 1, LETTERS.slice(0, 25)) + "z", random.word(n, LETTERS.slice(0, 25))],
    "one-letter-off": (
      _,
      n,
    ) => ["aa" + "ab".repeat(n >> 2), "ab".repeat(Math.ceil(n / 2)).slice(0, n)],
  },
};
