import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "stops-before-n": {
    lesson: "n itself is counted too, so the answer has n + 1 entries",
    edits: [["i <= n", "i < n"]],
  },
  "assumes-two-entries": {
    lesson: "For n = 0, the answer has only one entry",
    edits: [["[0]", "[0, 1]"], ["i = 1", "i = 2"]],
  },
  "plus-binds-first": {
    lesson: "+ binds more tightly than &, so put i & 1 in brackets",
    edits: [["(i & 1)", "i & 1"]],
  },
  "builds-on-the-one-before": {
    lesson: "Adding 1 can carry and clear many bits, so build on half the number instead",
    edits: [["ones[i >> 1] + (i & 1)", "(i & (i - 1)) === 0 ? 1 : ones[i - 1] + (i & 1)"]],
  },
};
