/** Trees that are drawn apart differ at the top. These are copies, with at most one slip. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { nodesOf, randomTree } from "@shared/authoring/inputs/random_trees.ts";
import { fromTree } from "@shared/nodes.ts";
import { problem } from "./problem.ts";

function copied(random: Random, count: number): unknown[] {
  const spread = random.pick([0, 1, 5000]);
  const root = randomTree(random, times(count, () => random.int(-spread, spread)));
  const model = fromTree(root), nodes = nodesOf(root);
  const node = random.pick([nodes.at(-1)!, random.pick(nodes)]), other = random.pick(nodes);
  random.pick([
    () => {},
    () => {},
    () => node.val += random.pick([1, -1, 256, 4096]),
    () => node.val = 0 - node.val,
    // Two slips that cancel in a sum, or in a hash with a common base.
    () => {
      node.val++;
      (node.left ?? node.right ?? other).val -= random.pick([1, 10, 31, 31, 33, 37, 131]);
    },
    () => [node.val, other.val] = [other.val, node.val],
    () => [node.left, node.right] = [node.right, node.left],
    () => node[random.pick(["left", "right"] as const)] = null,
  ])();
  return random.shuffled([model, fromTree(root)]);
}

export const generator = generatorFor(problem, {
  families: { copied: (random, size) => copied(random, random.scaled(size, 2, 100)) },
  traps: { rounds: 200, families: { large: (random) => copied(random, 100) } },
});
