import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "no-leading-zeros": {
    lesson: "All 32 digits move, the zeros in front too, so do not stop when n runs out",
    edits: [["i < 32", "n >> i > 0"]],
  },
  "thirty-one-digits": {
    lesson: "There are 32 digits, though the first is always 0",
    edits: [["i < 32", "i < 31"]],
  },
  "shifts-after-adding": {
    lesson: "Make room before you add a digit, or the last one is shifted too",
    edits: [["(result << 1) | ((n >> i) & 1)", "(result | ((n >> i) & 1)) << 1"]],
  },
  "flips-the-digits": {
    lesson: "Reverse the order of the digits, not their values",
    edits: [["(n >> i)", "(~n >> 31 - i)"]],
  },
  "reverses-the-bytes": {
    lesson: "Swapping the four bytes leaves the digits within each byte in their old order",
    edits: [["n >> i", "n >> (i ^ 7)"]],
  },
};
