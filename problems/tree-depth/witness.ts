import type { Witness } from "@shared/authoring/witness.ts";
import {
  listed,
  treeNodesOf,
  type Turn,
  turnsTo,
  valuesAlong,
} from "@shared/authoring/witness_parts.ts";

/** The way down to a deepest leaf. */
export const witness: Witness<[root: (number | null)[]], Turn[]> = {
  find(root) {
    const nodes = treeNodesOf(root), deepest = nodes.at(-1);
    return deepest && turnsTo(deepest, nodes);
  },
  hasNone: (answer) => answer === 0,
  proves: (turns, root) => valuesAlong(root, turns).length,
  show: (turns, root) => ({ says: listed(valuesAlong(root, turns), " → ") }),
};
