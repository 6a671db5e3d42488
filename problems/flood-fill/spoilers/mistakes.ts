import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "through-corners": {
    lesson: "Cells are joined across sides, not across corners",
    edits: [["neighbours4", "neighbours8"]],
  },
  "whole-floor": {
    lesson: "Only the cells that are joined to the first change, not all of its colour",
    edits: [[
      "dfs(start);",
      "grid.findAll((value) => value === old).forEach((cell) => grid.set(cell, color));",
    ]],
  },
  "over-other-colours": {
    lesson: "A cell joins if it has the old colour; lacking the new one is not enough",
    edits: [["!== old", "=== color"]],
  },
  "first-tile-left-dry": {
    lesson: "Paint the first cell too, even when no neighbour shares its colour",
    edits: [["dfs(start);", "grid.neighbours4(start).forEach(dfs);"]],
  },
  "same-colour-never-ends": {
    lesson: "When the new colour equals the old, painting no longer marks a cell as visited",
    verdict: "runtime-error",
    edits: [
      ["if (old === color) return image;", ""],
      // With a list made in each frame, memory or time would sometimes run out before the stack.
      [
        "for (const next of grid.neighbours4(cell)) dfs(next);",
        `const cols = image[0].length;
        if (cell % cols > 0) dfs(cell - 1);
        if ((cell + 1) % cols > 0) dfs(cell + 1);
        if (cell >= cols) dfs(cell - cols);
        if (cell + cols < grid.size) dfs(cell + cols);`,
      ],
    ],
  },
};
