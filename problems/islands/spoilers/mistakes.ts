import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "through-corners": {
    lesson: "Cells that touch only at a corner are not joined",
    edits: [["neighbours4", "neighbours8"]],
  },
  "zero-is-truthy": {
    lesson: 'The cells are the characters "0" and "1", not numbers or booleans: compare with "1"',
    edits: [
      ['map.get(cell) !== "1"', "!map.get(cell)"],
      ['map.get(next) !== "1"', "!map.get(next)"],
      ['set(start, "0")', 'set(start, "")'],
      ['set(next, "0")', 'set(next, "")'],
    ],
  },
  "counts-top-left-corners": {
    lesson: "One island can have many cells with water above and to the left, as a U has",
    edits: [[
      "sink(map, cell);",
      'if (map.neighbours4(cell).some((next) => next < cell && map.get(next) === "1")) continue;',
    ]],
  },
  "joins-twice": {
    lesson: "Two neighbours may be on one island already, and then the count stays",
    of: "spoilers/approaches/union_find.ts",
    edits: [["groups.union(cell, next)", "next > cell"]],
  },
  "wraps-round": {
    lesson:
      "In a flat array, the end of one row is next to the start of another, but not in the grid",
    edits: [[
      "map.neighbours4(cell)",
      "[cell - map.cols, cell - 1, cell + 1, cell + map.cols].filter((next) => next >= 0 && next < map.size)",
    ]],
  },
};
