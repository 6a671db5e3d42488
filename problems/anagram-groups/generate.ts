import { generatorFor } from "@shared/authoring/derived.ts";
import { product, times } from "@shared/authoring/lists.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Rearrangements of one stem, each with a few letters more. Many are nearly anagrams. */
function relatives(
  random: Random,
  n: number,
  stem: string,
  extra: number,
  letters: string,
): unknown[] {
  return problem.args({
    strs: times(n, () => random.shuffled(stem + random.word(extra, letters)).join("")),
  });
}

// Long random words are never anagrams, and never have keys that are nearly equal.
export const generator = generatorFor(problem, {
  families: {
    relatives: (random, size) => {
      const stem = random.word(
        random.scaled(2 * Math.min(size, 0.5), 0, 96),
        random.alphabet(random.int(1, 26)),
      );
      return relatives(
        random,
        random.scaled(size, 2, 200),
        stem,
        random.int(1, 4),
        random.alphabet(random.int(2, 5)),
      );
    },
  },
  extremes: {
    // Every way to share up to 34 places among three letters. Packed counts carry into each other.
    "three-letters": () => {
      const counts = [...product(times(35, (i) => i), 3)].filter(([a, b, c]) => a + b + c <= 34);
      return problem.args({
        strs: counts.map(([a, b, c]) => "a".repeat(a) + "b".repeat(b) + "c".repeat(c)),
      });
    },
    "long-runs": () =>
      problem.args({
        strs: times(202, (i) => (i % 2 ? "a" : "y").repeat(i >> 1).padEnd(100, i % 2 ? "b" : "z")),
      }),
    "one-long-stem": (random) => relatives(random, 1000, "a".repeat(70) + LETTERS, 2, LETTERS),
  },
  hard: {
    "many-small-groups": (random, n) => relatives(random, n, "", 4, LETTERS),
  },
});
