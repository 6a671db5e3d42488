import type { Witness } from "@shared/authoring/witness.ts";
import {
  terms,
  total,
  treeNodesOf,
  type Turn,
  turnsText,
  turnsTo,
  valuesAlong,
} from "@shared/authoring/witness_parts.ts";
import type { TreeNode } from "@shared/nodes.ts";

/** The values from one end up to where the two ways part, and down to the other end. */
function pathBetween([first, second]: Turn[][], root: (number | null)[]): number[] {
  let shared = 0;
  while (shared < first.length && first[shared] === second[shared]) shared++;
  return [
    ...valuesAlong(root, first).slice(shared).reverse(),
    ...valuesAlong(root, second).slice(shared + 1),
  ];
}

/** The ways from the root to the two ends of the path. */
export const witness: Witness<[root: (number | null)[]], Turn[][]> = {
  find(root) {
    const nodes = treeNodesOf(root);
    const downward = new Map<TreeNode | null, { sum: number; end: TreeNode }>();
    let best = { sum: -Infinity, ends: [] as TreeNode[] };
    for (const node of nodes.toReversed()) {
      const [left, right] = [node.left, node.right].map((child) => {
        const arm = downward.get(child);
        return arm && arm.sum > 0 ? arm : { sum: 0, end: node };
      });
      const better = left.sum >= right.sum ? left : right, sum = left.sum + node.val + right.sum;
      downward.set(node, { sum: node.val + better.sum, end: better.end });
      if (sum > best.sum) best = { sum, ends: [left.end, right.end] };
    }
    return best.ends.map((end) => turnsTo(end, nodes));
  },
  proves: (ends, root) => total(pathBetween(ends, root)),
  show: (ends, root) => ({
    says: terms(pathBetween(ends, root)),
    notes: [`The path goes from ${turnsText(ends[0])} to ${turnsText(ends[1])}.`],
  }),
};
