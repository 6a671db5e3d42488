import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  unsorted: {
    lesson: "The meetings come in any order, so sort them before you compare neighbours",
    edits: [[".toSorted((a, b) => a[0] - b[0])", ""]],
  },
  "sorted-as-text": {
    lesson: "Sort the starts as numbers: as text, 10 comes before 9",
    edits: [["(a, b) => a[0] - b[0]", ""]],
  },
  "touching-clashes": {
    lesson: "A meeting may start at the very moment that another ends",
    edits: [["start < prevEnd", "start <= prevEnd"], ["prevEnd = 0", "prevEnd = -1"]],
  },
  "skips-the-last": {
    lesson: "The last two meetings must be compared too",
    edits: [["a[0] - b[0])", "a[0] - b[0]).slice(0, -1)"]],
  },
  "compares-the-starts": {
    lesson: "Compare a start with the end of the meeting before, not with its start",
    edits: [["prevEnd = end", "prevEnd = start + 1"]],
  },
};
