import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "uses-a-tile-twice": {
    lesson: "Mark the cells on your path: none may be used twice",
    edits: [['grid.set(cell, "");', ""]],
  },
  "never-unmarks": {
    lesson: "A cell that failed on one path may be needed on another: unmark it on the way back",
    edits: [["grid.set(cell, word[i]);", ""]],
  },
  "first-start-only": {
    lesson: "The first letter may be in several cells: try them all",
    edits: [[
      "grid.find((_, cell) => dfs(cell, 0)) !== undefined",
      "dfs(grid.find((letter) => letter === word[0]) ?? 0, 0)",
    ]],
  },
  "steps-diagonally": {
    lesson: "A step goes up, down, left or right, never diagonally",
    edits: [["neighbours4", "neighbours8"]],
  },
  "needs-one-more-step": {
    lesson: "Stop at the last letter: its cell may have no neighbour to step on to",
    edits: [["if (i === word.length - 1) return true;", ""], [
      "if (grid.get(cell) !==",
      "if (i === word.length) return true; if (grid.get(cell) !==",
    ]],
  },
  "remembers-failures": {
    lesson:
      "Whether a cell can finish the word depends on the path so far, so a failure cannot be reused",
    edits: [["function dfs", "const tried = new Set(); function dfs"], [
      'grid.set(cell, "");',
      'if (tried.size === tried.add(cell * 16 + i).size) return false; grid.set(cell, "");',
    ]],
  },
};
