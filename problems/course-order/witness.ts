import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { isCycle, listed, orderOrCycle, range } from "@shared/authoring/witness_parts.ts";

/** Where there is no order: courses that wait for each other. */
export const witness: Witness<[numCourses: number, prerequisites: number[][]], number[]> = {
  find: (numCourses, prerequisites) => orderOrCycle(range(0, numCourses), prerequisites).cycle,
  hasNone: (answer) => (answer as number[]).length > 0,
  proves(cycle, _, prerequisites) {
    ensure(isCycle(cycle, prerequisites), "each course needs the next");
    return [];
  },
  show: (cycle) => ({ says: listed(cycle, " needs ") }),
};
