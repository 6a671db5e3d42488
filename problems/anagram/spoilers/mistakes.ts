import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "same-set-of-letters": {
    lesson: "The same letters are not enough: each must come just as often",
    edits: [[
      /return \[\.\.\.counts.*/,
      "return s.length === t.length && [...counts.keys()].every((x) => s.includes(x) && t.includes(x));",
    ]],
  },
  "letters-left-over": {
    lesson: "Every letter of s must be used too: the lengths may differ",
    edits: [["count === 0", "count >= 0"]],
  },
  "letters-lacking": {
    lesson: "t may have letters beyond those of s: the lengths may differ",
    edits: [["count === 0", "count <= 0"]],
  },
  "adds-the-codes": {
    lesson: 'Different letters can have the same sum of codes, as "ad" and "bc" do',
    edits: [[
      /return \[\.\.\.counts.*/,
      "return [...counts].reduce((sum, [x, count]) => sum + x.charCodeAt(0) * count, 0) === 0;",
    ]],
  },
  "odd-or-even": {
    lesson: "XOR cancels pairs, so it tells only whether a count is odd or even",
    edits: [["count === 0", "s.length === t.length && count % 2 === 0"]],
  },
  "crosses-letters-off": {
    lesson: "Finding and removing each letter costs n²: count the letters instead",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
