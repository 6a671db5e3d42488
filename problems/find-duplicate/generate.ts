import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** The walk from index 0 visits every index, and then goes back this share of the way. */
function onePath(random: Random, length: number, share: number): unknown[] {
  const path = random.shuffled(times(length - 1, (i) => i + 1)),
    nums = times(length, () => path[0]);
  path.forEach((index, i) => nums[index] = path[i + 1] ?? path[Math.floor(i * (1 - share))]);
  return [nums];
}

/** A large value repeats, and its two copies are this share of the way along. */
function together(random: Random, length: number, share: number): unknown[] {
  const repeated = length - 1 - random.int(0, length >> 3);
  const nums = random.shuffled(times(length - 1, (i) => i + 1)).filter((num) => num !== repeated);
  return [nums.toSpliced(Math.floor(nums.length * share), 0, repeated, repeated)];
}

export const generator: Generator = {
  ...generatorFor(problem, {
    families: {
      "one-path": (random, size) =>
        onePath(random, random.scaled(size, 3, 2000), random.fraction()),
      "many-copies": (random, size) => {
        const n = random.scaled(size, 3, 2000),
          repeated = random.int(1, n),
          share = random.fraction();
        return [
          random.shuffled([repeated, ...times(n, (i) => random.chance(share) ? repeated : i + 1)]),
        ];
      },
    },
  }),
  extremes: { "all-largest": () => [times(100_001, () => 100_000)] },
  hard: {
    "copies-last": (random, n) => together(random, n, 1),
    "copies-in-the-middle": (random, n) => together(random, n, 0.5),
    "one-path": (random, n) => onePath(random, n, 0.5),
  },
};
