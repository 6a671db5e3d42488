import type { Witness } from "@shared/authoring/witness.ts";
import {
  along,
  treeNodesOf,
  type Turn,
  turnsText,
  turnsTo,
} from "@shared/authoring/witness_parts.ts";
import type { TreeNode } from "@shared/nodes.ts";

const areEqual = (a?: TreeNode | null, b?: TreeNode | null): boolean =>
  !a || !b ? !a && !b : a.val === b.val && areEqual(a.left, b.left) && areEqual(a.right, b.right);

/** The way down to the copy. */
export const witness: Witness<[root: (number | null)[], subRoot: (number | null)[]], Turn[]> = {
  find(root, subRoot) {
    const [wanted] = treeNodesOf(subRoot), nodes = treeNodesOf(root);
    const copy = nodes.find((node) => areEqual(node, wanted));
    return copy && turnsTo(copy, nodes);
  },
  hasNone: (answer) => answer === false,
  proves: (turns, root, subRoot) =>
    areEqual(along(root, turns)[turns.length], treeNodesOf(subRoot)[0]),
  show: (turns) => ({ says: `subRoot equals ${turnsText(turns)}` }),
};
