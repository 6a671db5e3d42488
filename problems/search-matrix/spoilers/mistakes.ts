import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "skips-the-last-look": {
    lesson: "A range of one cell still needs a look",
    edits: [["low <= high", "low < high"]],
  },
  "divides-by-the-rows": {
    lesson: "Turn an index into a row and a column with the number of columns, not of rows",
    edits: [[
      "[Math.floor(middle / cols)][middle % cols]",
      "[Math.floor(middle / matrix.length)]?.[middle % matrix.length]",
    ]],
  },
  "reads-past-the-end": {
    lesson: "The last index is the number of cells minus 1",
    verdict: "runtime-error",
    edits: [["cols - 1", "cols"]],
  },
  "misses-a-row-start": {
    lesson: "The target may be the very first number of its row",
    of: "spoilers/brute_force.ts",
    edits: [["row.includes(target)", "row[0] < target && row.includes(target)"]],
  },
  scans: {
    lesson: "A scan reads every cell: row after row they are one sorted list, which can be halved",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [],
  },
};
