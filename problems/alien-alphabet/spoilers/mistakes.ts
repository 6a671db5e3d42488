import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "longer-word-first": {
    lesson: "No alphabet puts a word before its own prefix",
    edits: [[
      'if (first.startsWith(second)) return "";',
      "if (first.startsWith(second)) continue;",
    ]],
  },
  "every-difference": {
    lesson: "Only the first difference between two words says anything about the order",
    edits: [[
      "earlier.get(second[at])!.add(first[at]);",
      "for (; first[at] && second[at]; at++) if (first[at] !== second[at]) earlier.get(second[at])!.add(first[at]);",
    ]],
  },
  "only-letters-with-clues": {
    lesson: "A letter that no clue mentions belongs in the alphabet too",
    edits: [[
      "[...placed].join",
      "[...placed].filter((letter) => earlier.get(letter)!.size > 0 || [...earlier.values()].some((before) => before.has(letter))).join",
    ]],
  },
  "part-of-an-alphabet": {
    lesson: "If a cycle keeps any letter out, the answer is the empty string",
    edits: [['if (!ready) return "";', "if (!ready) break;"]],
  },
  "repeats-are-wrong": {
    lesson: "The same word twice is in order under any alphabet",
    edits: [["second.startsWith(first)", "second !== first && second.startsWith(first)"]],
  },
};
