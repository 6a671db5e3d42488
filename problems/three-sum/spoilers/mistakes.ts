import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "repeats-a-triple": {
    lesson: "Equal values give the same triple again: skip them, in the first place and the second",
    edits: [["if (least === sorted[first - 1]) continue;", ""]],
  },
  "skips-ahead": {
    lesson:
      "Skip a value that equals the one before, not the one after: a triple may need both copies",
    edits: [["sorted[first - 1]", "sorted[first + 1]"]],
  },
  "uses-a-member-twice": {
    lesson: "The three must be at different places in the list",
    edits: [["left < right", "left <= right"]],
  },
  "one-triple-for-each-first": {
    lesson: "One least value can be in several triples, so go on after a find",
    edits: [[
      "triples.push([least, middle, sorted[right]]);",
      "{ triples.push([least, middle, sorted[right]]); break; }",
    ]],
  },
  "sorted-as-text": {
    lesson: "With no comparison, sort goes by text, and puts -1 before -2",
    edits: [["(a, b) => a - b", ""]],
  },
  "every-triple": {
    lesson: "Trying every triple costs n³: once one number is fixed, a pass can find the other two",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
