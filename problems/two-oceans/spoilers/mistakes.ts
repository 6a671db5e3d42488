import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "needs-a-slope": {
    lesson: "Water also runs between cells of equal height",
    edits: [[">= grid.get(cell)", "> grid.get(cell)"]],
  },
  "downhill-from-the-sea": {
    lesson: "A search from the ocean goes against the flow, to cells that are no lower",
    edits: [[">= grid.get(cell)", "<= grid.get(cell)"]],
  },
  "straight-to-the-coast": {
    lesson: "Water may first run away from the ocean that it ends in: try all four directions",
    edits: [[
      /if \(grid.get\(next\)/,
      "if (next > cell === (coast[0] === 0) && grid.get(next)",
    ]],
  },
  "either-ocean": {
    lesson: "A cell must reach both oceans, so keep the two searches apart",
    edits: [["&& atlantic", "|| atlantic"]],
  },
  "rows-for-columns": {
    lesson: "The map need not be square: the Atlantic is at the last row and the last column",
    edits: [["grid.cols - 1", "grid.rows - 1"]],
  },
  "from-every-square": {
    lesson: "A search from each cell covers the same ground again: search once from each ocean",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
