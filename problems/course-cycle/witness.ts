import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { isCycle, listed, orderOrCycle, range } from "@shared/authoring/witness_parts.ts";

/** An order of the courses, or courses that wait for each other. */
export const witness: Witness<
  [numCourses: number, prerequisites: number[][]],
  { order?: number[]; cycle?: number[] }
> = {
  find: (numCourses, prerequisites) => orderOrCycle(range(0, numCourses), prerequisites),
  proves({ order = [], cycle }, numCourses, prerequisites) {
    const places = new Map(order.map((course, place) => [course, place]));
    const isOrder = places.size === numCourses &&
      prerequisites.every(([a, b]) => places.get(a)! < places.get(b)!);
    ensure(cycle ? isCycle(cycle, prerequisites) : isOrder, "it follows the pairs");
    return !cycle;
  },
  show: ({ order, cycle }) => ({
    says: cycle ? listed(cycle, " needs ") : `take ${listed(order!.toReversed())}`,
  }),
};
