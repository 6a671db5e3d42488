import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Ones and minus ones, with six larger numbers and these many zeros among them. */
function scattered(random: Random, n: number, zeros: number): unknown[] {
  const nums = times(n, () => random.pick([1, -1]));
  for (let i = 0; i < 6; i++) nums[random.int(0, n - 1)] = random.pick([1, -1]) * random.int(2, 30);
  for (let i = 0; i < zeros; i++) nums[random.int(0, n - 1)] = 0;
  return problem.args({ nums });
}

// A long random list has two zeros, and then every product is 0.
export const generator = generatorFor(problem, {
  families: {
    "few-zeros": (random, size) =>
      scattered(random, random.scaled(size, 2, 5000), random.pick([0, 0, 1, 1, 2])),
  },
  extremes: {
    "one-zero": (random) => scattered(random, 100_000, 1),
    "zero-at-each-end": () =>
      problem.args({ nums: times(100_000, (i) => i % 99_999 === 0 ? 0 : 1) }),
  },
  hard: { "no-zero": (random, n) => scattered(random, n, 0) },
  keep: ["random", "few-values"],
});
