import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  unsorted: {
    lesson: "The intervals come in any order, so two that overlap need not be neighbours",
    edits: [[".toSorted((a, b) => a[0] - b[0])", ""]],
  },
  "sorted-as-text": {
    lesson: "Sort the starts as numbers: as text, 10 comes before 9",
    edits: [["(a, b) => a[0] - b[0]", ""]],
  },
  "sorted-by-end": {
    lesson:
      "In order of ends, a long interval comes late, and can reach back over several merged ones",
    edits: [["a[0] - b[0]", "a[1] - b[1]"], [
      "last[1] = Math.max(last[1], end)",
      "last.splice(0, 2, Math.min(last[0], start), end)",
    ]],
  },
  "touching-kept-apart": {
    lesson: "Intervals that share only an end are joined too",
    edits: [["start <= last[1]", "start < last[1]"]],
  },
  "takes-the-later-end": {
    lesson: "An interval may lie inside the one before: keep the larger end",
    edits: [["Math.max(last[1], end)", "end"]],
  },
  "joins-neighbouring-posts": {
    lesson: "[1,2] and [3,4] have no point in common, though no whole number lies between them",
    edits: [["start <= last[1]", "start <= last[1] + 1"]],
  },
};
