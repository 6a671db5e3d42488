import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { ensureGroups, listed, spanningTrees } from "@shared/authoring/witness_parts.ts";

/** The connected groups, and an edge that their spanning trees do without. */
export const witness: Witness<
  [n: number, edges: number[][]],
  { groups: Map<number, number | undefined>[]; spare?: number[] }
> = {
  find(n, edges) {
    const groups = spanningTrees(n, edges), [first] = groups;
    return { groups, spare: edges.find(([a, b]) => first.get(a) !== b && first.get(b) !== a) };
  },
  proves({ groups, spare }, n, edges) {
    ensureGroups(
      groups,
      n,
      edges.filter((edge) => groups.length > 1 || String(edge) !== String(spare)),
    );
    ensure(spare || groups.length > 1 || edges.length === n - 1, "a tree has no edge to spare");
    return groups.length === 1 && !spare;
  },
  show({ groups, spare }, n) {
    if (groups.length > 1) return { says: `no path leads from 0 to ${[...groups[1].keys()][0]}` };
    if (spare) {
      return { says: `[${spare}] closes a cycle, since its ends are connected without it` };
    }
    return {
      says: `from 0, the edges reach ${
        n > 1 ? listed([...groups[0].keys()].slice(1)) : "no other node"
      }, with none to spare`,
    };
  },
};
