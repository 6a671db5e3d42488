import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Rising numbers, and a target that is the one at this index or just beside it. */
function near(random: Random, n: number, index: number): unknown[] {
  const gap = Math.max(1, Math.floor(19_996 / n));
  const nums = times(n, (i) => i * gap + random.int(0, gap - 1) - 9998);
  return problem.args({ nums, target: nums[index] + random.pick([0, 0, 0, -1, 1]) });
}

const anywhere = (random: Random, n: number): unknown[] =>
  near(random, n, random.pick([0, n - 1, random.int(0, n - 1), random.int(0, n - 1)]));

export const generator = generatorFor(problem, {
  families: { near: (random, size) => anywhere(random, random.scaled(size, 2, 5000)) },
  traps: { rounds: 12, families: { long: (random) => anywhere(random, random.int(9000, 10_000)) } },
  scale: { unit: "nums", sizes: [1250, 2500, 5000, 10_000], cap: 80_000 },
  hard: {
    "far-from-both-ends": (random, n) =>
      near(random, n, Math.floor(n * (0.4 + random.fraction() / 5))),
    "near-the-end": (random, n) => near(random, n, n - 1 - random.int(0, n >> 4)),
  },
});
