import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "forgets-earlier-letters": {
    lesson: "A part must reach the last place of every letter in it: never move its end back",
    edits: [["Math.max(end, last.get(s[i])!)", "last.get(s[i])!"]],
  },
  "looks-only-at-the-first-letter": {
    lesson: "A letter inside the part may occur again after it, and then the part must grow",
    edits: [["Math.max(end, last.get(s[i])!)", "Math.max(i, last.get(s[start])!)"]],
  },
  "one-short": {
    lesson: "A part from start to end, with both included, has end - start + 1 letters",
    edits: [["end - start + 1", "end - start"]],
  },
  "never-moves-the-start": {
    lesson: "Return the length of each part, not where it ends",
    edits: [["start = i + 1;", ""]],
  },
};
