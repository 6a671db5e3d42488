import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "minds-the-case": {
    lesson: "A capital and its small letter count as the same",
    edits: [["s[left++].toLowerCase() !== s[right--].toLowerCase()", "s[left++] !== s[right--]"]],
  },
  "drops-the-digits": {
    lesson: "Digits count as well as letters",
    edits: [["a-z0-9", "a-z"]],
  },
  "keeps-the-underscore": {
    lesson: "The underscore is no letter or digit, though \\w and the range from A to z include it",
    edits: [["[a-z0-9]", "\\w"]],
  },
  "thirty-two-apart": {
    lesson: 'Codes that are 32 apart need not be one letter: "0" and "P" are too',
    edits: [[
      "s[left++].toLowerCase() !== s[right--].toLowerCase()",
      "Math.abs(s.charCodeAt(left++) - s.charCodeAt(right--)) % 32 !== 0",
    ]],
  },
  "stops-short": {
    lesson: "With an even number of letters, the middle two must be compared too",
    edits: [["left < right", "left + 1 < right"]],
  },
};
