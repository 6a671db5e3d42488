import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "uses-a-tile-twice": {
    lesson: "Mark the tiles on your path: none may be used twice",
    edits: [['tiles.set(cell, "");', ""]],
  },
  "never-unmarks": {
    lesson: "A tile that failed on one path may be needed on another: unmark it on the way back",
    edits: [["tiles.set(cell, word[at]);", ""]],
  },
  "first-start-only": {
    lesson: "The first letter may be on several tiles: try them all",
    edits: [[
      "tiles.find((_, cell) => spells(cell, 0)) !== undefined",
      "spells(tiles.find((letter) => letter === word[0]) ?? 0, 0)",
    ]],
  },
  "steps-diagonally": {
    lesson: "A step goes up, down, left or right, never diagonally",
    edits: [["neighbours4", "neighbours8"]],
  },
  "needs-one-more-step": {
    lesson: "Stop at the last letter: its tile may have no neighbour to step on to",
    edits: [["if (at === word.length - 1) return true;", ""], [
      "if (tiles.get(cell) !==",
      "if (at === word.length) return true; if (tiles.get(cell) !==",
    ]],
  },
  "remembers-failures": {
    lesson:
      "Whether a tile can finish the word depends on the path so far, so a failure cannot be reused",
    edits: [["function spells", "const tried = new Set(); function spells"], [
      'tiles.set(cell, "");',
      'if (tried.size === tried.add(cell * 16 + at).size) return false; tiles.set(cell, "");',
    ]],
  },
};
