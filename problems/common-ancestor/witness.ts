import { ensure, type Witness } from "@shared/authoring/witness.ts";
import {
  listed,
  treeNodesOf,
  type Turn,
  turnsTo,
  valuesAlong,
} from "@shared/authoring/witness_parts.ts";

/** The paths from the root to `p` and to `q`, which part at the answer. */
export const witness: Witness<[root: (number | null)[], p: number, q: number], Turn[][]> = {
  find(root, p, q) {
    const nodes = treeNodesOf(root);
    return [p, q].map((value) => turnsTo(nodes.find(({ val }) => val === value)!, nodes));
  },
  proves(ways, root, p, q) {
    const [toP, toQ] = ways.map((turns) => valuesAlong(root, turns));
    ensure(toP.at(-1) === p && toQ.at(-1) === q, "the paths end at p and q");
    return toP.findLast((value, depth) => value === toQ[depth]);
  },
  show(ways, root) {
    const [toP, toQ] = ways.map((turns) => listed(valuesAlong(root, turns), " → "));
    return { says: `the last node that ${toP} and ${toQ} share` };
  },
};
