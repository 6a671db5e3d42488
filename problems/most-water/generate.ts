import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** Posts that rise towards a centre as fast as the trough narrows, so any pair may be the best. */
function spire(random: Random, n: number): number[] {
  const centre = n * (0.3 + 0.4 * random.fraction()), area = 100 * n;
  return times(
    n,
    (i) =>
      Math.min(
        10_000,
        Math.floor(area / (1 + Math.abs(i - centre)) * (1 - random.fraction() / 10)),
      ),
  );
}

function twoTall(left: number, right: number, others: number): unknown[] {
  return problem.args({
    height: times(100_000, (i) => i === left || i === right ? 10_000 : others),
  });
}

// Among random posts, the best two are tall and near the ends.
export const generator = generatorFor(problem, {
  families: {
    spire: (random, size) =>
      problem.args({ height: spire(random, random.scaled(size, 3, 10_000)) }),
  },
  extremes: {
    "tall-neighbours": () => twoTall(70_000, 70_001, 0),
    "tall-pair-inside": () => twoTall(33_000, 67_000, 3000),
    "low-ends-win": () => twoTall(45_000, 55_000, 1001),
  },
  hard: {
    spire: (random, n) => problem.args({ height: spire(random, n) }),
    hill: (_, n) =>
      problem.args({ height: times(n, (i) => Math.floor(20_000 * Math.min(i, n - i) / n)) }),
  },
  keep: ["random", "rising", "falling"],
});
