import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** The barest majority, as one run that starts after this share of the other, different values. */
function oneRun(random: Random, n: number, share: number): unknown[] {
  const others = random.shuffled(times((n - 1) >> 1, (i) => 7 * i - 90_000));
  const at = Math.floor(others.length * share), run = times(n - others.length, () => 1);
  return [[...others.slice(0, at), ...run, ...others.slice(at)]];
}

export const generator = generatorFor(problem, {
  families: {
    "close-race": (random, size) => {
      const n = random.scaled(size, 3, 2000),
        winner = random.int(-999, 999),
        rival = winner + random.pick([-1, 1]);
      return [random.shuffled(times(n, (i) => i <= n / 2 ? winner : rival))];
    },
  },
  extremes: {
    "rival-first": () => [times(49_999, (i) => i < 24_999 ? 1e9 : 1e9 - 1)],
    "rival-last": () => [times(49_999, (i) => i < 25_000 ? 1 - 1e9 : -1e9)],
  },
  hard: {
    "majority-last": (random, n) => oneRun(random, n, 1),
    "majority-in-the-middle": (random, n) => oneRun(random, n, 0.5),
  },
});
