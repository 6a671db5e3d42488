import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "at-least-one": {
    lesson: "An empty list has no run, so its answer is 0",
    edits: [["longest = 0", "longest = 1"]],
  },
  "repeats-count": {
    lesson: "A value that comes twice adds only one to its run",
    edits: [[
      "Math.max(longest, length)",
      "Math.max(longest, nums.filter((num) => num >= start && num < start + length).length)",
    ]],
  },
  "repeat-ends-the-run": {
    lesson: "In sorted order, a repeat neither lengthens a run nor ends it",
    of: "spoilers/brute_force.ts",
    edits: [["new Set(nums)", "nums"], [
      "i >= from &&",
      "i >= from && new Set(sorted.slice(from, i + 1)).size > i - from &&",
    ]],
  },
  "sorted-as-text": {
    lesson: "Sort the values as numbers: as text, 10 comes before 9",
    of: "spoilers/brute_force.ts",
    edits: [["(a, b) => a - b", ""]],
  },
  "walks-from-every-value": {
    lesson: "Count only from the start of a run, and from each start once, or a long run costs n²",
    verdict: "time-limit",
    edits: [["if (values.has(start - 1)) continue;", ""]],
  },
};
