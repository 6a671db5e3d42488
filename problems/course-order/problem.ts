import { calc, defineProblem, int, list, size } from "@shared/authoring/schema.ts";

const numCourses = size(1, 2000);
const pair = list(int(0, numCourses.minus(1)), 2, { distinct: true });

export const problem = defineProblem({
  id: "course-order",
  title: "Course Order",
  entry: "findOrder",
  doc: "All the courses, with `b` before `a` for each pair `[a, b]`, or `[]` if that cannot be.",
  input: {
    numCourses,
    prerequisites: list(pair, [0, calc([numCourses], (n) => n * (n - 1))], { distinct: true }),
  },
  output: list(int()),
  check({ numCourses, prerequisites }, expected, order): string | undefined {
    if (order.length === 0) return expected.length > 0 ? "An order is possible" : undefined;
    const places = new Array<number>(numCourses).fill(-1);
    for (const [place, course] of order.entries()) {
      if (places[course] === undefined) return `There is no course ${course}`;
      if (places[course] >= 0) return `Course ${course} comes twice`;
      places[course] = place;
    }
    if (places.includes(-1)) return `Course ${places.indexOf(-1)} is missing`;
    const broken = prerequisites.find((pair) => places[pair[0]] < places[pair[1]]);
    return broken && `Course ${broken[0]} comes before course ${broken[1]}, which it needs`;
  },
  time: {
    accepted: "O(V + E)",
    steps: ({ numCourses, prerequisites }) => numCourses + prerequisites.length,
  },
});
