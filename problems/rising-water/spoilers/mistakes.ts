import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "forgets-the-first-cell": {
    lesson: "The water must cover the first cell too",
    edits: [["level = Math.max", "if (cell > 0) level = Math.max"]],
  },
  "only-right-and-down": {
    lesson: "The best way may have to go up or left",
    edits: [["if (seen.has(next))", "if (seen.has(next) || next < cell)"]],
  },
  "swims-diagonally": {
    lesson: "You swim up, down, left or right, and never across a corner",
    edits: [["neighbours4", "neighbours8"]],
  },
  "height-of-the-last": {
    lesson: "The level is that of the highest cell on the way, and never falls again",
    edits: [["Math.max(level, heights.get(cell))", "heights.get(cell)"]],
  },
  "tries-every-level": {
    lesson:
      "A new search for every level is too slow: go on from the cells already reached, or halve the range of levels",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
