import type { Witness } from "@shared/authoring/witness.ts";
import {
  along,
  type Branch,
  branchesOf,
  type Turn,
  turnsText,
  turnsTo,
} from "@shared/authoring/witness_parts.ts";

const areEqual = (a?: Branch, b?: Branch): boolean =>
  !a || !b ? a === b : a.val === b.val && areEqual(a.left, b.left) && areEqual(a.right, b.right);

/** The way down to the copy. */
export const witness: Witness<[root: (number | null)[], subRoot: (number | null)[]], Turn[]> = {
  find(root, subRoot) {
    const [wanted] = branchesOf(subRoot),
      copy = branchesOf(root).find((node) => areEqual(node, wanted));
    return copy && turnsTo(copy);
  },
  hasNone: (answer) => answer === false,
  proves: (turns, root, subRoot) =>
    areEqual(along(root, turns)[turns.length], branchesOf(subRoot)[0]),
  show: (turns) => ({ says: `subRoot equals ${turnsText(turns)}` }),
};
