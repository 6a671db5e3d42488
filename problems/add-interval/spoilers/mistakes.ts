import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "touching-kept-apart": {
    lesson: "Intervals that share only an end are joined too",
    edits: [["end < from", "end <= from"], ["start > to", "start >= to"]],
  },
  "keeps-the-new-start": {
    lesson: "An old interval may start before the new one: keep the smaller start",
    edits: [["Math.min(from, start)", "from"]],
  },
  "takes-the-old-end": {
    lesson: "The new interval may reach past the last one that it meets: keep the larger end",
    edits: [["Math.max(to, end)", "end"]],
  },
  "lost-at-the-end": {
    lesson: "If no interval lies after the new one, it must still be added",
    edits: [[
      "return [...before",
      "return intervals.length > 0 && after.length === 0 ? before : [...before",
    ]],
  },
  "added-last": {
    lesson: "The answer must be in rising order, with the new interval in its place",
    edits: [["[from, to], ...after]", "...after, [from, to]]"]],
  },
  "joins-neighbouring-points": {
    lesson: "[1,2] and [3,4] have no point in common, though no whole number lies between them",
    edits: [["end < from", "end + 1 < newInterval[0]"], [
      "start > to",
      "start - 1 > newInterval[1]",
    ]],
  },
};
