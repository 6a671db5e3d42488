import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "no-gaps": {
    lesson: "The letters of s need not stand side by side in t",
    edits: [["matched === s.length", "t.includes(s)"]],
  },
  "any-order": {
    lesson: "Having every letter is not enough: they must come in order",
    edits: [["matched === s.length", "[...s].every((letter) => t.includes(letter))"]],
  },
  "letter-used-twice": {
    lesson: "One letter of t stands for one letter of s: after a match, move on in both",
    edits: [["if (letter", "while (letter"]],
  },
  "first-copies-only": {
    lesson: "Search on from the last match, since a letter's first copy may come too early",
    edits: [[
      "matched === s.length",
      "[...s].map((letter) => t.indexOf(letter)).every((at, i, all) => at > (all[i - 1] ?? -1))",
    ]],
  },
  "answers-only-in-the-loop": {
    lesson: "When both texts are empty, the loop never runs, and the answer is true",
    edits: [["matched++;", "matched++;\nif (matched === s.length) return true;"], [
      /return matched.*/,
      "return false;",
    ]],
  },
};
