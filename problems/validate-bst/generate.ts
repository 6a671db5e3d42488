/** A random tree is out of order near the top. These are in order, or have one number just wrong. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { forEachShape, randomTree } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree, TreeNode } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

/** `count` rising numbers, at either end of the range or round 0. */
function rising(random: Random, count: number): number[] {
  const step = random.pick([1, 2, Math.floor((2 ** 32 - 1) / count)]), span = step * (count - 1);
  const first = random.pick([-(2 ** 31), 2 ** 31 - 1 - span, 0 - step * (count >> 1)]);
  return times(count, (i) => first + step * i);
}

function archive(random: Random, count: number): unknown[] {
  const values = rising(random, count), place = random.int(1, count - 1);
  const at = random.pick([place, place, count - 1, 2 ** Math.floor(Math.log2(place))]);
  // Neighbours in this order are often many levels apart.
  const [lower, higher] = values.slice(at - 1);
  values.splice(
    at - 1,
    2,
    ...random.pick([[lower, higher], [lower, higher], [higher, lower], [lower, lower]]),
  );
  return [fromTree(randomTree(random, values))];
}

/** Only the deepest box is wrong, and only against one box far above it. */
function deepSlip(random: Random, side: "left" | "right"): unknown[] {
  const sign = side === "left" ? -1 : 1, root = new TreeNode(sign);
  root[side] = randomTree(
    random,
    times(9998, (i) => sign * (i + 1)).sort((a, b) => a - b),
    side === "left" ? "right" : "left",
  );
  return [fromTree(new TreeNode(-10_000, null, root))];
}

export const generator = generatorFor(problem, {
  families: { archive: (random, size) => archive(random, random.scaled(size, 3, 1000)) },
  extremes: {
    "deep-on-the-left": (random) => deepSlip(random, "left"),
    "deep-on-the-right": (random) => deepSlip(random, "right"),
    "late-slip": (
      random,
    ) => [fromTree(randomTree(random, times(10_000, (i) => i).with(9990, 9989), "bushy"))],
  },
  traps: { rounds: 8, families: { large: (random) => archive(random, 5000) } },
  hard: forEachShape((random, shape, n: number) => [
    fromTree(randomTree(random, rising(random, n), shape)),
  ]),
  keep: [],
});
