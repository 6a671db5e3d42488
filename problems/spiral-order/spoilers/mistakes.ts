import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "goes-back-over-the-middle": {
    lesson: "When one row or column is left, read it once: there is no way back along it",
    edits: [[
      "while (leg > 0)",
      "for (let side = 0; side < 4 * Math.ceil(Math.min(matrix.length, matrix[0].length) / 2); side++)",
    ], ["mown.push(matrix[row][col])", "mown.push(matrix[row]?.[col])"]],
  },
  "misses-the-centre": {
    lesson: "The last ring may be a single row, column or cell, and must be read too",
    edits: [[
      "return mown",
      "return mown.slice(0, Math.min(matrix.length, matrix[0].length) % 2 === 0 ? undefined : -1 - Math.abs(matrix.length - matrix[0].length))",
    ]],
  },
  "outer-ring-only": {
    lesson: "After one lap, go on inwards",
    edits: [["while (leg > 0)", "for (let side = 0; side < 4 && leg > 0; side++)"]],
  },
  "assumes-a-square": {
    lesson: "The rows and the columns need not be equally many",
    edits: [["leg = matrix[0].length", "leg = matrix.length"]],
  },
  "zero-means-mown": {
    lesson: "A patch can hold 0, so 0 cannot mark one as mown",
    edits: [[
      "mown.push(matrix[row][col]);",
      "if (matrix[row][col] === 0) return NaN; mown.push(matrix[row][col]);",
    ]],
  },
};
