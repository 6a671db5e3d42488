import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** The note has the magazine's own letters. If `isShort`, one of them is changed. */
function cutFrom(random: Random, magazine: string, length: number, isShort: boolean): unknown[] {
  const note = random.shuffled(magazine).slice(0, length);
  if (isShort) note[random.int(0, length - 1)] = random.pick(LETTERS.replace(note[0], ""));
  return problem.args({ ransomNote: note.join(""), magazine });
}

const halves = (first: string, second: string, n: number): string =>
  first.repeat(n >> 1).padEnd(n, second);

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      "nearly-all-letters": (random, size) => {
        const n = random.scaled(size, 3, 2000),
          magazine = random.word(n, random.alphabet(random.int(1, 26)));
        return cutFrom(random, magazine, n - random.int(0, 2), random.chance(0.5));
      },
    },
    extremes: {
      "one-short": () => ["q".repeat(100_000), "q".repeat(99_999) + "r"],
      "one-changed": (random) => cutFrom(random, random.word(100_000), 100_000, true),
    },
  }),
  // Every letter is found, so a search cannot stop early.
  hard: {
    shuffled: (random, n) => cutFrom(random, random.word(n), n, false),
    "far-letters": (_, n) => [halves("z", "a", n), [...halves("z", "a", n)].reverse().join("")],
  },
};
