import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "uses-a-letter-twice": {
    lesson: "With one row, go from right to left, or one letter fills two places",
    edits: [["let j = t.length; j > 0; j--", "let j = 1; j <= t.length; j++"]],
  },
  "must-take-a-match": {
    lesson:
      "A letter that matches may also be left out: add the ways with it to the ways without it",
    edits: [["+= ways", "= ways"]],
  },
  "no-way-to-spell-nothing": {
    lesson: "The empty prefix is spelt in one way, and every other count grows from that",
    edits: [["ways[0] = 1;", ""]],
  },
  "takes-a-remainder": {
    lesson: "The answer may be as large as 2,147,483,647: do not reduce it by a modulus",
    edits: [["return ways[t.length]", "return ways[t.length] % 1_000_000_007"]],
  },
  "no-memo": {
    lesson: "Many choices reach the same pair of positions: count the ways on from each pair once",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
