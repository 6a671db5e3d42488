import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { randomTree } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree, TreeNode } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

/** One long road with its highest village in the middle, and the same gain in all but that one. */
function ridge(random: Random, gain: number, top: number): unknown[] {
  const side = (count: number): TreeNode => randomTree(random, times(count, () => gain), "zigzag");
  return [fromTree(new TreeNode(top, side(15_000), side(14_999)))];
}

/** Rich stretches with losing ones between them, which may or may not be worth crossing. */
function stretches(random: Random, count: number): unknown[] {
  const gains: number[] = [];
  for (let sign = 1; gains.length < count; sign = -sign) {
    const most = random.pick([1, 30, 1000]);
    gains.push(...times(random.int(1, count >> 2), () => sign * random.int(1, most)));
  }
  return [fromTree(randomTree(random, gains.slice(0, count)))];
}

export const generator = generatorFor(problem, {
  families: { stretches: (random, size) => stretches(random, random.scaled(size, 4, 2000)) },
  extremes: {
    "rich-ridge": (random) => ridge(random, 1000, -1000),
  },
  hard: {
    "rich-road": (random, n) => [
      fromTree(randomTree(random, times(n, (i) => i === 0 ? 999 : 1000), "left")),
    ],
    "uneven-vine": (random, n) => [
      fromTree(randomTree(random, times(n, () => random.int(-990, 1000)), "vine")),
    ],
  },
  keep: ["random", "right-skewed", "balanced"],
});
