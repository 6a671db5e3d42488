import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** One random value for each count, that many times in a row. */
function plays(random: Random, counts: number[]): number[] {
  const gap = Math.floor(20_001 / counts.length);
  const values = random.shuffled(counts.map((_, i) => i * gap + random.int(0, gap - 1) - 10_000));
  return counts.flatMap((count, i) => times(count, () => values[i]));
}

// Random counts are small and close, and random values of k leave little to decide.
export const generator = generatorFor(problem, {
  families: {
    "close-counts": (random, size) => {
      const kinds = random.scaled(size, 3, 60),
        k = random.int(1, kinds - 1),
        least = random.scaled(size, 1, 100);
      const counts = times(
        kinds,
        (i) => i < k ? least + random.int(1, 3) : random.int(Math.ceil(least / 2), least),
      );
      return problem.args({ nums: random.shuffled(plays(random, counts)), k });
    },
  },
  extremes: {
    "one-above-65536": (random) =>
      problem.args({ nums: plays(random, [20_000, 65_540, 14_460]), k: 1 }),
    "won-by-the-last": (random) => problem.args({ nums: plays(random, [1, 49_999, 50_000]), k: 1 }),
    staircase: (random) =>
      problem.args({ nums: random.shuffled(plays(random, times(446, (i) => i + 1))), k: 300 }),
    "every-value": () => problem.args({ nums: times(20_001, (i) => i - 10_000), k: 20_001 }),
  },
  hard: {
    "half-the-values": (random, n) => {
      const k = Math.ceil(n / 10) - 1, counts = times(2 * k, (i) => i < k ? 5 : 4);
      return problem.args({ nums: random.shuffled(plays(random, counts)), k });
    },
  },
  keep: ["random", "rising", "few-values"],
});
