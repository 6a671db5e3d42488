import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Meetings in order, each within its own slot. The one at `late` runs into the next by 1. */
function diary(random: Random, n: number, slot: number, late: number = -1): number[][] {
  const first = random.pick([0, 1e6 - n * slot]);
  const starts = times(n + 1, (i) => first + i * slot + (i < n ? random.int(0, slot - 1) : 0));
  return times(n, (i) => {
    const next = starts[i + 1];
    return [
      starts[i],
      i === late ? next + 1 : random.pick([next, random.int(starts[i] + 1, next)]),
    ];
  });
}

// Among more than a few random meetings, many clash.
export const generator = generatorFor(problem, {
  families: {
    "one-clash-or-none": (random, size) => {
      const n = random.scaled(size, 2, 3000), slot = random.pick([1, 3, 50, Math.floor(1e6 / n)]);
      const late = random.chance(0.5) ? random.int(0, n - 2) : -1;
      return problem.args({ intervals: random.shuffled(diary(random, n, slot, late)) });
    },
  },
  extremes: {
    "last-two-clash": (random) => problem.args({ intervals: diary(random, 10_000, 100, 9998) }),
    "clash-inside": (random) =>
      problem.args({ intervals: random.shuffled(diary(random, 10_000, 100, 7000)) }),
    "first-and-last-clash": (random) => {
      const [first, ...rest] = diary(random, 10_000, 100, 0);
      return problem.args({ intervals: [first, ...rest.reverse()] });
    },
  },
  hard: {
    "no-clash": (random, n) => problem.args({ intervals: random.shuffled(diary(random, n, 100)) }),
  },
  keep: ["random", "rising", "falling"],
});
