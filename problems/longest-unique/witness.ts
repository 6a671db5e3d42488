import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { chosen, range } from "@shared/authoring/witness_parts.ts";

/** Where the substring starts, and where it ends. */
export const witness: Witness<[s: string], number[]> = {
  find(s) {
    let best = [0, 0];
    for (let from = 0, to = 0; to < s.length; to++) {
      from += s.slice(from, to).indexOf(s[to]) + 1;
      if (to + 1 - from > best[1] - best[0]) best = [from, to + 1];
    }
    return best;
  },
  proves([from, to], s) {
    ensure(new Set(s.slice(from, to)).size === to - from, "no character comes twice");
    return to - from;
  },
  show: ([from, to], s) => chosen(JSON.stringify(s.slice(from, to)), "s", s, range(from, to)),
};
