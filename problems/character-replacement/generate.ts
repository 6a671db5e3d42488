import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

const CAPITALS = LETTERS.toUpperCase();

/** Stretches that are each mostly of one colour. */
function blocks(random: Random, count: number, longest: number, colours: string): string {
  return times(count, () => {
    const main = random.pick(colours), share = random.pick([0.5, 0.8, 1]);
    return times(random.int(1, longest), () => random.chance(share) ? main : random.pick(colours))
      .join("");
  }).join("");
}

// With a random k, the answer is often the whole street.
export const generator = generatorFor(problem, {
  families: {
    blocks: (random, size) => {
      const colours = random.alphabet(random.pick([2, 3, 26])).toUpperCase();
      const s = blocks(random, random.int(2, 6), random.scaled(size, 2, 1000), colours);
      return problem.args({ s, k: random.int(0, s.length >> random.int(2, 4)) });
    },
  },
  extremes: {
    "rare-colour-last": (random) =>
      problem.args({
        s: random.word(99_900, CAPITALS.slice(0, 24)) + "ZY".repeat(3) + "Z".repeat(94),
        k: 3,
      }),
    "long-run-inside": (random) =>
      problem.args({
        s: random.word(15_000, CAPITALS) + "Q".repeat(70_000) + random.word(15_000, CAPITALS),
        k: 300,
      }),
    "across-a-wide-gap": (random) =>
      problem.args({
        s: "A".repeat(9000) + random.word(70_000, CAPITALS.slice(1)) + "A".repeat(9000),
        k: 70_000,
      }),
  },
  hard: {
    "two-colours": (random, n) => problem.args({ s: random.word(n, "AB"), k: n >> 2 }),
  },
  keep: ["random", "rising", "all-equal", "alternating"],
});
