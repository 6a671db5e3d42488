/** Random heights give short albums with close photographs. These give long ones, and wide gaps. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Rising runs that take turns, each for a stretch of its own length. */
function woven(random: Random, length: number): unknown[] {
  const runs = times(random.int(2, 5), () => random.int(-10_000, random.pick([-9990, 5000])));
  const stretch = random.pick([1, 4, length >> 2, length >> 1]), nums: number[] = [];
  while (nums.length < length) {
    const run = random.int(0, runs.length - 1);
    nums.push(...times(random.int(1, stretch), () => runs[run] += random.int(0, 2)));
  }
  return problem.args({ nums: nums.slice(0, length) });
}

export const generator = generatorFor(problem, {
  families: { woven: (random, size) => woven(random, random.scaled(size, 4, 400)) },
  extremes: {
    "every-cairn": () => [times(2500, (i) => 8 * i - 10_000)],
    "wide-gap": () => [[-3, -2, -1, ...times(2494, (i) => 10_000 - i), 0, 1, 2]],
    "late-start": () => [times(2500, (i) => i < 1249 ? i : i - 5000)],
  },
  traps: { rounds: 6, families: { long: (random) => woven(random, 2500) } },
  keep: ["random", "rising", "falling", "few-values", "hill"],
});
