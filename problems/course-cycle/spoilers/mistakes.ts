import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "seen-is-a-cycle": {
    lesson: "Two courses may need the same one: only a course on the current path closes a cycle",
    edits: [['states.set(course, "visited");', ""], [
      "isAcyclic(course));",
      "(states.clear(), isAcyclic(course)));",
    ]],
  },
  "starts-from-zero": {
    lesson: "A cycle may lie where course 0 does not lead: start from every course",
    edits: [["graph.every((_, course) => isAcyclic(course))", "isAcyclic(0)"]],
  },
  "only-pairs-of-two": {
    lesson: "A cycle may go through any number of courses",
    edits: [[
      "graph.every((_, course) => isAcyclic(course))",
      "!prerequisites.some(([course, needed]) => graph[needed].includes(course))",
    ]],
  },
  "one-prerequisite-each": {
    lesson: "A course may need several others: keep a list for each",
    edits: [["graph[course].push(needed)", "graph[course] = [needed]"]],
  },
  "needs-itself": {
    lesson: "A course that needs itself is a cycle of one",
    edits: [["graph[course].push(needed)", "if (course !== needed) graph[course].push(needed)"]],
  },
  "forgets-what-passed": {
    lesson:
      "Chains of prerequisites meet again and again: remember the courses that lead to no cycle",
    verdict: "time-limit",
    edits: [['states.set(course, "visited")', "states.delete(course)"]],
  },
};
