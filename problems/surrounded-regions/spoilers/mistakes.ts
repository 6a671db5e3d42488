import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "joins-corners": {
    lesson: "Cells that touch only at a corner are not joined",
    edits: [["neighbours4", "neighbours8"]],
  },
  "keeps-only-the-border": {
    lesson: "The whole region of a border cell stays, however far inside it goes",
    edits: [["stack.push(...cells.neighbours4(cell));", ""]],
  },
  "only-top-and-left": {
    lesson: "A region may reach any of the four sides",
    edits: [[
      "cells.border()",
      "cells.border().filter((cell) => cells.row(cell) * cells.col(cell) === 0)",
    ]],
  },
  "changes-a-copy": {
    lesson: "Write the result into the board that you were given",
    edits: [[
      "board[cells.row(cell)][cells.col(cell)] =",
      "[...board[cells.row(cell)]][cells.col(cell)] =",
    ]],
  },
  "searches-from-every-cell": {
    lesson: "Searching afresh from each cell repeats the work: search once, from the border",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
