import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "pairs-backwards": {
    lesson: "In a pair [a, b], it is b that comes first",
    edits: [["[course, needed]", "[needed, course]"]],
  },
  "part-of-an-order": {
    lesson: "If a cycle keeps any course out, the answer is the empty list",
    edits: [["order.length === numCourses ? order : []", "order"]],
  },
  "one-prerequisite-is-enough": {
    lesson: "A course is ready only when all of its prerequisites are taken",
    edits: [["indegree[course]++", "indegree[course] = 1"]],
  },
  "only-courses-in-pairs": {
    lesson: "A course that stands in no pair must be taken too",
    edits: [["? order :", "? order.filter((course) => prerequisites.flat().includes(course)) :"]],
  },
  "one-shared-list": {
    lesson:
      "Each course needs a list of its own: filling or repeating one empty list shares it among all",
    edits: [[/Array\.from.*/, "new Array<number[]>(numCourses).fill([]);"]],
  },
  "follows-every-chain": {
    lesson: "Chains of prerequisites meet again and again: finish each course only once",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if \(prerequisites.length > 40\).*/, ""]],
  },
};
