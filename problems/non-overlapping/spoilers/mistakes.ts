import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "keeps-the-earliest-start": {
    lesson: "A booking that starts first may run on and block many: go by the ends",
    edits: [["a[1] - b[1]", "a[0] - b[0]"]],
  },
  "touching-overlaps": {
    lesson: "A booking may start at the very moment that another ends",
    edits: [["start >= freeFrom", "start > freeFrom"]],
  },
  "starts-from-zero": {
    lesson: "Times can be negative, so the hall is free before 0 too",
    edits: [["-Infinity", "0"]],
  },
  "cancelled-still-blocks": {
    lesson: "A cancelled booking blocks nothing: compare with the last one that you kept",
    edits: [["else cancelled++;", "else cancelled++, freeFrom = end;"]],
  },
  "counts-those-kept": {
    lesson: "The answer is how many are cancelled, not how many stay",
    edits: [["return cancelled", "return intervals.length - cancelled"]],
  },
  "longest-chain-table": {
    lesson: "Looking back at every earlier booking costs n²: one choice is always safe",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
