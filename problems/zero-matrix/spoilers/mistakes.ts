import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "new-zeros-spread": {
    lesson: "A zero that you wrote must not clear more: find them all before you clear any",
    of: "spoilers/brute_force.ts",
    edits: [["matrix.map((line) => line.slice())", "matrix"]],
  },
  "top-row-cleared-first": {
    lesson: "The top row holds your notes, so clear it last",
    edits: [[
      "for (const row of matrix.slice(1)",
      "if (clearsTop) top.fill(0); for (const row of matrix.slice(1)",
    ]],
  },
  "notes-taken-for-zeros": {
    lesson: "See whether the top row has a zero of its own before you write notes in it",
    edits: [["if (clearsTop)", "if (top.includes(0))"]],
  },
  "forgets-the-top-row": {
    lesson: "The row that holds the notes may need clearing too",
    edits: [["if (clearsTop) top.fill(0);", ""]],
  },
  "first-zero-of-a-row": {
    lesson: "A row can have several zeros, and each clears its own column",
    edits: [["if (row[col] === 0)", "if (col === row.indexOf(0))"]],
  },
  "marks-with-minus-one": {
    lesson: "A cell can hold any 32-bit value, so none is free to use as a mark",
    edits: [[
      "if (clearsTop)",
      "for (const row of matrix) for (const col of row.keys()) if (row[col] === -1) row[col] = 0; if (clearsTop)",
    ]],
  },
};
