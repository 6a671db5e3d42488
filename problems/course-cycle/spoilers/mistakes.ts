import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "seen-is-a-cycle": {
    lesson: "Two courses may need the same one: only a course on the current path closes a cycle",
    edits: [['states.set(course, "passed");', ""], [
      "canPass(course));",
      "(states.clear(), canPass(course)));",
    ]],
  },
  "starts-from-zero": {
    lesson: "A cycle may lie where course 0 does not lead: start from every course",
    edits: [["needs.every((_, course) => canPass(course))", "canPass(0)"]],
  },
  "only-pairs-of-two": {
    lesson: "A cycle may go through any number of courses",
    edits: [[
      "needs.every((_, course) => canPass(course))",
      "!prerequisites.some(([course, needed]) => needs[needed].includes(course))",
    ]],
  },
  "one-prerequisite-each": {
    lesson: "A course may need several others: keep a list for each",
    edits: [["needs[course].push(needed)", "needs[course] = [needed]"]],
  },
  "needs-itself": {
    lesson: "A course that needs itself is a cycle of one",
    edits: [["needs[course].push(needed)", "if (course !== needed) needs[course].push(needed)"]],
  },
  "forgets-what-passed": {
    lesson:
      "Chains of prerequisites meet again and again: remember the courses that lead to no cycle",
    verdict: "time-limit",
    edits: [['states.set(course, "passed")', "states.delete(course)"]],
  },
};
