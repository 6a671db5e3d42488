import { bool, calc, defineProblem, int, list, size } from "@shared/authoring/schema.ts";

const numCourses = size(1, 2000);
const pair = list(int(0, numCourses.minus(1)), 2);
const mostPairs = calc([numCourses], (n) => Math.min(5000, n * n));

export const problem = defineProblem({
  id: "course-cycle",
  title: "Course Cycle",
  entry: "canFinish",
  doc: "Whether all courses can be taken, with `b` before `a` for each pair `[a, b]`.",
  input: { numCourses, prerequisites: list(pair, [0, mostPairs], { distinct: true }) },
  output: bool(),
  time: {
    accepted: "O(V + E)",
    steps: ({ numCourses, prerequisites }) => numCourses + prerequisites.length,
  },
});
