import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "keeps-the-earliest-start": {
    lesson: "An interval that starts first may run on and block many: go by the ends",
    edits: [["a[1] - b[1]", "a[0] - b[0]"]],
  },
  "touching-overlaps": {
    lesson: "An interval may start at the very point where another ends",
    edits: [["start >= prevEnd", "start > prevEnd"]],
  },
  "starts-from-zero": {
    lesson: "An interval can start below 0, so the last end cannot start at 0",
    edits: [["-Infinity", "0"]],
  },
  "cancelled-still-blocks": {
    lesson: "A removed interval blocks nothing: compare with the last one that you kept",
    edits: [["else removed++;", "else removed++, prevEnd = end;"]],
  },
  "counts-those-kept": {
    lesson: "The answer is how many are removed, not how many stay",
    edits: [["return removed", "return intervals.length - removed"]],
  },
  "longest-chain-table": {
    lesson: "Looking back at every earlier interval costs n²: one choice is always safe",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
