import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "matches-a-prefix": {
    lesson: "The pattern must use up the whole string",
    edits: [["return i === s.length", "return true"]],
  },
  "stops-when-the-string-ends": {
    lesson: "When the string is used up, starred items may be left, and can match nothing",
    edits: [[
      "if (j === p.length) return i === s.length",
      "if (j === p.length || i === s.length) return j === p.length && i === s.length",
    ]],
  },
  "star-takes-all-it-can": {
    lesson: "A star may have to leave some letters for the rest of the pattern: try stopping too",
    edits: [[
      "matches(i, j + 2) || (first && matches(i + 1, j))",
      "(first ? matches(i + 1, j) : matches(i, j + 2))",
    ]],
  },
  "star-matches-once": {
    lesson: "After a star has matched a letter, stay on it, since it may match more",
    edits: [["matches(i + 1, j))", "matches(i + 1, j + 2))"]],
  },
  "star-matches-any-letter": {
    lesson: "A star repeats only the letter or dot before it",
    edits: [["(first && matches(i + 1, j))", "(i < s.length && matches(i + 1, j))"]],
  },
  "no-memo": {
    lesson:
      "Several stars can share out the same letters in many ways: work out each pair of positions once",
    verdict: "too-slow",
    edits: [["memo.set(key, result);", ""], [/const key = .*\s+if \(memo.has.*/, ""]],
  },
};
