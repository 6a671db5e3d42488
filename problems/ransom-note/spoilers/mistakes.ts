import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "reuses-letters": {
    lesson: "Each letter of the magazine can be used only once: count them",
    edits: [["counts.set(letter, left - 1);", ""]],
  },
  "needs-an-anagram": {
    lesson: "Letters of the magazine may be left over",
    edits: [["return true;", "return ransomNote.length === magazine.length;"]],
  },
  "swaps-the-strings": {
    lesson: "The magazine supplies the letters, and the note spends them",
    edits: [["const counts", "[ransomNote, magazine] = [magazine, ransomNote]; const counts"]],
  },
  "keeps-the-order": {
    lesson: "The letters may be pasted in any order",
    of: "spoilers/brute_force.ts",
    edits: [['letters[at] = "";', "letters.splice(0, at + 1);"]],
  },
  "searches-for-each-letter": {
    lesson: "Searching the magazine for every letter is quadratic: count its letters once",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
