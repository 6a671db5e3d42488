import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-moves": {
    lesson: "The length is the number of cells, so one cell alone has length 1",
    edits: [["let length = 1", "let length = 0"]],
  },
  "moves-diagonally": {
    lesson: "A move goes only up, down, left or right",
    edits: [["neighbours4", "neighbours8"]],
  },
  "only-right-and-down": {
    lesson: "A path may also go up or left",
    edits: [["if (grid.get(next)", "if (next > cell && grid.get(next)"]],
  },
  "visits-each-cell-once": {
    lesson: "A cell may lie on several paths: reuse its length, and do not skip it",
    edits: [["return memo.get(cell)!", "return 0"]],
  },
  "keeps-the-last-neighbour": {
    lesson: "Keep the longest path over all the greater neighbours, not the last one tried",
    edits: [["Math.max(length, 1 + longestFrom(next))", "1 + longestFrom(next)"]],
  },
  "no-memo": {
    lesson: "The longest path from a cell does not depend on how you came there: work it out once",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
