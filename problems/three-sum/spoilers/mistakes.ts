import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "repeats-a-triple": {
    lesson: "Equal values give the same triple again: skip them, in the first place and the second",
    edits: [[/if \(i > 0.*/, ""]],
  },
  "skips-ahead": {
    lesson:
      "Skip a value that equals the one before, not the one after: a triple may need both copies",
    edits: [["i > 0 && sorted[i] === sorted[i - 1]", "sorted[i] === sorted[i + 1]"]],
  },
  "uses-a-member-twice": {
    lesson: "The three must be at different places in the list",
    edits: [["while (left < right) {", "while (left <= right) {"]],
  },
  "one-triple-for-each-first": {
    lesson: "One least value can be in several triples, so go on after a find",
    edits: [[
      /triples.push.*\n.*/,
      "triples.push([sorted[i], sorted[left], sorted[right]]);\nbreak;",
    ]],
  },
  "sorted-as-text": {
    lesson: "Sort the values as numbers: as text, -1 comes before -2",
    edits: [["(a, b) => a - b", ""]],
  },
  "every-triple": {
    lesson: "Trying every triple costs n³: once one number is fixed, a pass can find the other two",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
