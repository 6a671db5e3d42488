import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

function full(day: (i: number) => number): unknown[] {
  return problem.args({ nums: times(100_000, day) });
}

export const generator = generatorFor(problem, {
  families: {
    // Whether to cross a bad spell depends on the good ones at both its ends.
    spells: (random, size) => {
      const longest = random.scaled(size, 1, 300), top = random.pick([9, 10_000]);
      const spell = (sign: number): number[] =>
        times(random.int(1, longest), () => sign * random.int(1, top));
      return problem.args({
        nums: times(random.int(3, 9), (i) => spell(i % 2 === 0 ? 1 : -1)).flat(),
      });
    },
  },
  extremes: {
    "long-shallow-dip": () => full((i) => i < 10 || i >= 99_990 ? 10_000 : -1),
    "deep-dip": () => full((i) => i < 34_000 || i >= 66_000 ? 9999 : -9999),
    "one-small-loss": (random) => full((i) => i === 77_777 ? -2 : random.int(-10_000, -3)),
    "gain-at-the-end": () => full((i) => i < 99_998 ? -10_000 : 7),
  },
  keep: ["random", "rising", "falling", "highest", "alternating"],
});
