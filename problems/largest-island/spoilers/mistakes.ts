import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "joins-corners": {
    lesson: "Cells that touch only at a corner are not joined",
    edits: [["neighbours4", "neighbours8"]],
  },
  "only-right-and-down": {
    lesson: "An island can bend back, so search in all four directions",
    edits: [["area +=", "if (next > cell) area +="]],
  },
  "longest-branch": {
    lesson: "The area is the sum over all the branches of the search, not its depth",
    edits: [["area += sink(next)", "area = Math.max(area, 1 + sink(next))"]],
  },
  "all-the-land": {
    lesson: "Count each island from 0, and keep the largest",
    edits: [["Math.max(largest, sink(cell))", "largest + sink(cell)"]],
  },
  "searches-from-every-cell": {
    lesson: "Keep the visited marks between searches, so that each island is measured once",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
