import { ensure, type Witness } from "@shared/authoring/witness.ts";
import {
  treeNodesOf,
  type Turn,
  turnsText,
  turnsTo,
  valuesAlong,
} from "@shared/authoring/witness_parts.ts";
import type { TreeNode } from "@shared/nodes.ts";

/** The way to a node, and the depth of an ancestor on whose wrong side it is. */
export const witness: Witness<[root: (number | null)[]], { turns: Turn[]; depth: number }> = {
  find(root) {
    const nodes = treeNodesOf(root);
    const bounds = new Map<TreeNode | null, { low?: TreeNode; high?: TreeNode }>();
    for (const node of nodes) {
      const { low, high } = bounds.get(node) ?? {};
      const broken = low && node.val <= low.val
        ? low
        : high && node.val >= high.val
        ? high
        : undefined;
      if (broken) return { turns: turnsTo(node, nodes), depth: turnsTo(broken, nodes).length };
      bounds.set(node.left, { low, high: node }).set(node.right, { low: node, high });
    }
  },
  hasNone: (answer) => answer === true,
  proves({ turns, depth }, root) {
    const values = valuesAlong(root, turns), node = values.at(-1)!;
    ensure(depth < turns.length, "the ancestor is above the node");
    return turns[depth] === "left" ? node < values[depth] : node > values[depth];
  },
  show({ turns, depth }, root) {
    const values = valuesAlong(root, turns), side = turns[depth];
    return {
      says: `${values.at(-1)}, at ${turnsText(turns)}, is on the ${side} of ${
        values[depth]
      } and is not ${side === "left" ? "less" : "greater"}`,
    };
  },
};
