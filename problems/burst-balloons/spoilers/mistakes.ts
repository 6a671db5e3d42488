import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "uses-the-first-neighbours": {
    lesson: "The last balloon of a range has the two outside the range as its neighbours",
    edits: [["row[left] * row[last] * row[right]", "row[last - 1] * row[last] * row[last + 1]"]],
  },
  "pads-with-zero": {
    lesson: "A missing neighbour counts as 1",
    edits: [["[1, ...nums, 1]", "[0, ...nums, 0]"]],
  },
  "fills-in-the-wrong-order": {
    lesson: "A range needs the shorter ranges inside it: fill those in first",
    edits: [[
      "let left = row.length - 1; left >= 0; left--",
      "let left = 0; left < row.length; left++",
    ]],
  },
  "bursts-the-smallest-first": {
    lesson:
      "No simple rule, such as the smallest first, gives the best order: try every last balloon",
    edits: [[
      /const best = [^]*\n\}/,
      "let total = 0; while (row.length > 2) { const i = row.indexOf(Math.min(...row.slice(1, -1)), 1); total += row[i - 1] * row[i] * row[i + 1]; row.splice(i, 1); } return total; }",
    ]],
  },
  "chooses-the-first-to-burst": {
    lesson:
      "Choosing the first balloon leaves 2^n different rows: choose the last of a range, which splits it in two",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
