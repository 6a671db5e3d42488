/** Random letters hold only short palindromes. These hold long ones that overlap, or nearly hold. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const reversed = (text: string): string => [...text].reverse().join("");

/** Grows by mirroring its own end, with a stray letter now and then. */
function mirrored(random: Random, length: number): unknown[] {
  const letters = random.alphabet(random.pick([2, 3, 26]));
  let s = random.word(random.int(1, length >> 1), letters);
  while (s.length < length) {
    s += random.word(random.int(0, 2), letters) + reversed(s.slice(-random.int(1, s.length)));
  }
  return [s.slice(-length)];
}

export const generator = generatorFor(problem, {
  families: { mirrored: (random, size) => mirrored(random, random.scaled(size, 4, 300)) },
  extremes: {
    "whole-ribbon": (random) => {
      const half = random.word(500);
      return [half + reversed(half)];
    },
    // Against hashes that wrap: its halves collide in every odd base, and mirror each other.
    "thue-morse": () => [
      times(1000, (i) => "ab"[i.toString(2).replaceAll("0", "").length % 2]).join(""),
    ],
  },
  traps: { rounds: 6, families: { long: (random) => mirrored(random, 1000) } },
  keep: ["random", "few-values", "all-equal", "plateau", "alternating"],
});
