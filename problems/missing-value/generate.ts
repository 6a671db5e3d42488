import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

function without(random: Random, n: number, missing: number): unknown[] {
  return problem.args({ nums: random.shuffled(times(n, (i) => i < missing ? i : i + 1)) });
}

export const generator = generatorFor(problem, {
  families: {
    anyone: (random, size) => {
      const n = random.scaled(size, 1, 10_000);
      return without(random, n, random.int(0, n));
    },
  },
  extremes: {
    "last-but-one-missing": (random) => without(random, 10_000, 9999),
    "one-long-cycle": () => problem.args({ nums: times(10_000, (i) => i + 1).with(9998, 0) }),
    "8191-missing": (random) => without(random, 9999, 8191),
  },
  hard: {
    "first-missing": (random, n) => without(random, n, 0),
    "last-missing": (random, n) => without(random, n, n),
  },
  keep: ["random", "rising", "falling"],
});
