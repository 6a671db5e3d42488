import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "stops-at-the-first-failure": {
    lesson: "A longer piece can be a palindrome although a shorter one is not: try every end",
    edits: [["continue", "break"]],
  },
  "compares-only-the-ends": {
    lesson:
      "Equal first and last letters are not enough: what lies between must be a palindrome too",
    edits: [["isPalindrome(left + 1, right - 1)", "true"]],
  },
  "keeps-the-path-itself": {
    lesson: "The path goes on changing: put a copy of it in the result",
    edits: [["[...path]", "path"]],
  },
  "never-takes-a-piece-back": {
    lesson: "After a call returns, remove its piece from the path",
    edits: [["path.pop();", ""]],
  },
};
