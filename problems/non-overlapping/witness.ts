import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { listed, range } from "@shared/authoring/witness_parts.ts";

/** The places of the intervals that stay, from left to right. */
export const witness: Witness<[intervals: number[][]], number[]> = {
  find(intervals) {
    const kept: number[] = [];
    for (const i of range(0, intervals.length).sort((a, b) => intervals[a][1] - intervals[b][1])) {
      if (kept.length === 0 || intervals[kept.at(-1)!][1] <= intervals[i][0]) kept.push(i);
    }
    return kept;
  },
  proves(kept, intervals) {
    ensure(
      kept.slice(1).every((at, i) => intervals[kept[i]][1] <= intervals[at][0]),
      "none that stay overlap",
    );
    return intervals.length - kept.length;
  },
  show(kept, intervals) {
    const stays = new Set(kept), gone = intervals.filter((_, i) => !stays.has(i));
    return {
      says: gone.length > 0 ? `remove ${listed(gone.map((ends) => `[${ends}]`))}` : "none overlap",
    };
  },
};
