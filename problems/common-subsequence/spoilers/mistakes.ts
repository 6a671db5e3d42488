import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "pairs-a-letter-twice": {
    lesson: "A pair uses up both letters, so it builds on the entry up and to the left",
    edits: [["above[j - 1] + 1", "Math.max(above[j], row[j - 1]) + 1"]],
  },
  "strays-in-one-only": {
    lesson: "Either of two unequal letters may be the one to drop: take the better of both",
    edits: [["Math.max(above[j], row[j - 1])", "above[j]"]],
  },
  "one-row-overwritten": {
    lesson: "With one row, the entry to the left is already new: save the old one for the diagonal",
    edits: [["above[j - 1] + 1", "row[j - 1] + 1"]],
  },
  "first-match": {
    lesson: "Pairing a letter with its first match may skip over many better pairs",
    edits: [[
      "return above[text2.length];",
      "let from = 0;\nreturn [...text1].filter((letter) => text2.includes(letter, from) && (from = text2.indexOf(letter, from) + 1)).length;",
    ]],
  },
  "no-memory": {
    lesson:
      "What is left depends only on a place in each string: work out each pair of places once",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
