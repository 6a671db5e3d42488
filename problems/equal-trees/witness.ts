import type { Witness } from "@shared/authoring/witness.ts";
import {
  along,
  treeNodesOf,
  type Turn,
  turnsText,
  turnsTo,
} from "@shared/authoring/witness_parts.ts";

const valueAt = (tree: (number | null)[], turns: Turn[]): number | null =>
  along(tree, turns)[turns.length]?.val ?? null;

/** A place at which the trees differ. */
export const witness: Witness<[p: (number | null)[], q: (number | null)[]], Turn[]> = {
  find: (p, q) =>
    [p, q].map(treeNodesOf).flatMap((nodes) => nodes.map((node) => turnsTo(node, nodes)))
      .find((turns) => valueAt(p, turns) !== valueAt(q, turns)),
  hasNone: (answer) => answer === true,
  proves: (turns, p, q) => valueAt(p, turns) === valueAt(q, turns),
  show: (turns, p, q) => ({
    says: `at ${turnsText(turns)}, p has ${valueAt(p, turns) ?? "no node"} and q has ${
      valueAt(q, turns) ?? "no node"
    }`,
  }),
};
