import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "no-leading-zeros": {
    lesson: "All 32 digits move, the zeros in front too, so do not stop when n runs out",
    edits: [["place < 32", "n >> place > 0"]],
  },
  "thirty-one-digits": {
    lesson: "There are 32 digits, though the first is always 0",
    edits: [["place < 32", "place < 31"]],
  },
  "shifts-after-adding": {
    lesson: "Make room before you add a digit, or the last one is shifted too",
    edits: [["(mirrored << 1) | ((n >> place) & 1)", "(mirrored | ((n >> place) & 1)) << 1"]],
  },
  "flips-the-digits": {
    lesson: "Reverse the order of the digits, not their values",
    edits: [["(n >> place)", "(~n >> 31 - place)"]],
  },
  "reverses-the-bytes": {
    lesson: "Swapping the four bytes leaves the digits within each byte in their old order",
    edits: [["n >> place", "n >> (place ^ 7)"]],
  },
};
