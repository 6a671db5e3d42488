import type { Witness } from "@shared/authoring/witness.ts";
import {
  branchesOf,
  listed,
  type Turn,
  turnsTo,
  valuesAlong,
} from "@shared/authoring/witness_parts.ts";

/** The way down to a deepest leaf. */
export const witness: Witness<[root: (number | null)[]], Turn[]> = {
  find: (root) => branchesOf(root).slice(-1).map(turnsTo)[0],
  hasNone: (answer) => answer === 0,
  proves: (turns, root) => valuesAlong(root, turns).length,
  show: (turns, root) => ({ says: listed(valuesAlong(root, turns), " → ") }),
};
