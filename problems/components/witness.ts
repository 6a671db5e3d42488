import type { Witness } from "@shared/authoring/witness.ts";
import { ensureGroups, listed, spanningTrees } from "@shared/authoring/witness_parts.ts";

/** The groups. */
export const witness: Witness<[n: number, edges: number[][]], Map<number, number | undefined>[]> = {
  find: spanningTrees,
  proves(groups, n, edges) {
    ensureGroups(groups, n, edges);
    return groups.length;
  },
  show: (groups) => ({ says: listed(groups.map((group) => `{${listed([...group.keys()])}}`)) }),
};
