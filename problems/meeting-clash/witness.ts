import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { range } from "@shared/authoring/witness_parts.ts";

/** The places of two meetings that overlap. */
export const witness: Witness<[intervals: number[][]], number[]> = {
  find(intervals) {
    const order = range(0, intervals.length).sort((a, b) => intervals[a][0] - intervals[b][0]);
    const at = order.findIndex((later, i) =>
      i > 0 && intervals[later][0] < intervals[order[i - 1]][1]
    );
    return at < 0 ? undefined : [order[at - 1], order[at]];
  },
  hasNone: (answer) => answer === true,
  proves([i, j], intervals) {
    ensure(i !== j, "they are two meetings");
    return intervals[i][1] <= intervals[j][0] || intervals[j][1] <= intervals[i][0];
  },
  show: ([i, j], intervals) => ({ says: `[${intervals[i]}] overlaps [${intervals[j]}]` }),
};
