import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** `m` and `n` sorted numbers. The first list's range is moved by `shift`. */
function lists(random: Random, m: number, n: number, shift: number): unknown[] {
  const sorted = (length: number, centre: number): number[] =>
    times(length, () => centre + random.int(-300_000, 300_000)).sort((a, b) => a - b);
  return [sorted(m, shift), sorted(n, 0)];
}

export const generator = generatorFor(problem, {
  families: {
    shifted: (random, size) => {
      const most = random.scaled(size, 4, 1000);
      return lists(random, random.int(1, most), random.int(1, most), random.int(-700_000, 700_000));
    },
  },
  scale: { unit: "numbers", sizes: [250, 500, 1000, 2000], cap: 32_000 },
  hard: {
    interleaved: (random, n) => lists(random, n >> 1, n - (n >> 1), 100_000),
    apart: (random, n) => lists(random, n >> 1, n - (n >> 1), -700_000),
  },
});
