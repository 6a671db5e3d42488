import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "goes-back-over-the-middle": {
    lesson: "When one row or column is left, read it once: there is no way back along it",
    edits: [[/if \(top > bottom.*/, ""]],
  },
  "misses-the-centre": {
    lesson: "The last ring may be a single row, column or cell, and must be read too",
    edits: [["top <= bottom && left <= right", "top < bottom && left < right"]],
  },
  "outer-ring-only": {
    lesson: "After one lap, go on inwards",
    edits: [["left++;", "break;"]],
  },
  "assumes-a-square": {
    lesson: "The rows and the columns need not be equally many",
    edits: [["matrix[0].length - 1", "matrix.length - 1"]],
  },
  "zero-means-mown": {
    lesson: "A cell can hold 0, so 0 cannot mark one as visited",
    edits: [["return order", "return order.includes(0) ? NaN : order"]],
  },
};
