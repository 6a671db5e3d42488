import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "neighbours-only": {
    lesson: "The two copies need not be next to each other, unless you sort first",
    edits: [["seen.add(num);", "seen.clear(); seen.add(num);"]],
  },
  "zero-is-falsy": {
    lesson: "0 is a number like any other, and can be the duplicate",
    edits: [["seen.has(num)", "num && seen.has(num)"]],
  },
  "drops-the-sign": {
    lesson: "A number and its negative are different numbers",
    edits: [["has(num)", "has(Math.abs(num))"], ["add(num)", "add(Math.abs(num))"]],
  },
  "adds-before-asking": {
    lesson: "Look for a number before you add it, or every number finds itself",
    edits: [["seen.has(num)", "seen.add(num).has(num)"]],
  },
  "every-pair": {
    lesson: "Searching the list for each number costs n²: keep what you have seen in a set",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
