/** Random beads hold only short palindromes. These hold long ones that overlap, or nearly hold. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const reversed = (text: string): string => [...text].reverse().join("");

/** Grows by mirroring its own end, with a stray bead now and then. */
function mirrored(random: Random, length: number): unknown[] {
  const beads = random.pick(["ab", "abc", "aA0", "zZ9P0p", LETTERS]);
  let s = random.word(random.int(1, length >> 1), beads);
  while (s.length < length) {
    s += random.word(random.int(0, 2), beads) + reversed(s.slice(-random.int(1, s.length)));
  }
  return [random.chance(0.5) ? s.slice(0, length) : s.slice(-length)];
}

/** Two halves of the Thue–Morse word have the same hash in many bases, and mirror each other. */
function thueMorse(length: number): string {
  return times(length, (i) => "ab"[i.toString(2).replaceAll("0", "").length % 2]).join("");
}

export const generator = generatorFor(problem, {
  families: { mirrored: (random, size) => mirrored(random, random.scaled(size, 4, 300)) },
  extremes: {
    "whole-string": (random) => {
      const half = random.word(500);
      return [half + reversed(half)];
    },
    "at-the-far-end": () => ["abc".repeat(332) + "wxyy"],
    "longer-by-one": () => ["a".repeat(499) + "b".repeat(500) + "c"],
    "thue-morse": () => [thueMorse(512)],
  },
  traps: { rounds: 10, families: { long: (random) => mirrored(random, 1000) } },
  hard: {
    // Most long stretches match far inwards before they fail.
    "two-odd-beads": (_, n) => [("a".repeat(Math.max(0, (n >> 1) - 2)) + "bc").padEnd(n, "a")],
  },
  keep: ["random", "few-values", "all-equal", "plateau", "alternating"],
});
