import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "three-letters-a-key": {
    lesson: "The keys 7 and 9 have four letters each",
    edits: [['"pqrs", "tuv", "wxyz"', '"pqr", "stu", "vwx"']],
  },
  "builds-backwards": {
    lesson: "The letters must be in the order of their digits",
    edits: [["path + letter", "letter + path"]],
  },
  "keeps-unfinished-strings": {
    lesson: "A string is finished only when it has a letter for every digit",
    edits: [[
      /if \(path.length === digits.length\) \{\s+result.push\(path\);/,
      "if (path) result.push(path); if (path.length === digits.length) {",
    ]],
  },
  "never-repeats-a-letter": {
    lesson: "A digit may come twice, and stand for the same letter both times",
    edits: [["extend(path + letter)", "if (!path.includes(letter)) extend(path + letter)"]],
  },
};
