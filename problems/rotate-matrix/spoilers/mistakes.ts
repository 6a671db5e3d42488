import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  anticlockwise: {
    lesson: "After the transpose, reverse each row: reversing their order turns the other way",
    edits: [["for (const line of matrix) line.reverse();", "matrix.reverse();"]],
  },
  "swaps-twice": {
    lesson: "Going over the whole square swaps each pair twice, which undoes it",
    edits: [["col < row", "col < line.length"]],
  },
  "transposes-only": {
    lesson: "Swapping rows with columns is a reflection, not a turn",
    edits: [["for (const line of matrix) line.reverse();", ""]],
  },
  "assigns-a-new-matrix": {
    lesson: "Assigning to the parameter leaves the caller's matrix as it was",
    of: "spoilers/brute_force.ts",
    edits: [["const bottomUp", "matrix = matrix.slice(); const bottomUp"]],
  },
  "overwrites-as-it-reads": {
    lesson: "Writing a cell destroys a value that another cell still needs",
    of: "spoilers/brute_force.ts",
    edits: [[
      /for \(const row.*/,
      "for (const row of matrix.keys()) for (const col of matrix.keys()) matrix[row][col] = bottomUp[col][row];",
    ]],
  },
};
