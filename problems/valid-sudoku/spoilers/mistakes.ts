import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "no-boxes": {
    lesson: "A digit may not repeat within a 3 × 3 box either",
    edits: [[", boxes[box]]", "]"]],
  },
  "no-columns": {
    lesson: "A digit may not repeat within a column either",
    edits: [["cols[col],", ""]],
  },
  "boxes-share-a-number": {
    lesson:
      "Adding the box's row and column gives different boxes one number: multiply the row by 3",
    edits: [["/ 3) * 3", "/ 3)"]],
  },
  "counts-empty-cells": {
    lesson: "An empty cell is no digit, and may repeat",
    edits: [['if (digit === ".") continue;', ""]],
  },
};
