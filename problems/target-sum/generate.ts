import { sumOf } from "@shared/authoring/promises.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

export const generator = generatorFor(problem, {
  families: {
    // The target is the sum for some signs, or now and then one off.
    reachable: (random, size) => {
      const n = random.scaled(size, 3, 20), top = random.pick([1, 4, 12, Math.floor(999 / n)]);
      const nums = times(n, () => random.int(0, top));
      return [
        nums,
        sumOf(nums.map((num) => random.pick([num, -num]))) + Number(random.chance(0.1)),
      ];
    },
  },
  extremes: {
    "all-added": () => [times(20, () => 50), 1000],
    "many-sums": () => [times(20, (i) => i < 6 ? 2 ** i : 53 + i), 1],
  },
  // With large numbers, the table of a right solution would also double with each one at first.
  scale: { unit: "nums", sizes: [5, 10, 15, 20], cap: 20 },
  hard: {
    zeros: (_, n) => [times(n, () => 0), 0],
    ones: (_, n) => [times(n, () => 1), n % 2],
  },
});
