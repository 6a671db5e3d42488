import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "steps-diagonally": {
    lesson: "A step goes up, down, left or right, so a cell across a corner is two steps away",
    edits: [["neighbours4", "neighbours8"]],
  },
  "first-zero-only": {
    lesson: "Every zero is a start: put them all in the queue before the first step",
    edits: [["distance === 0)", "distance === 0).slice(0, 1)"], [
      "return distances",
      "return distances.map((distance) => distance === Infinity ? NaN : distance)",
    ]],
  },
  "depth-first": {
    lesson: "Only a first-in, first-out queue reaches each cell by its shortest way first",
    edits: [["new Queue(", "("], ["queue.shift()", "queue.pop()!"]],
  },
  "only-up-and-left": {
    lesson:
      "The nearest zero may lie below or to the right, which one pass from the top left never sees",
    of: "spoilers/brute_force.ts",
    edits: [["zeros.reduce(", "zeros.filter(({ r, c }) => r <= row && c <= col).reduce("], [
      "Infinity",
      "10_000",
    ]],
  },
  "measures-to-every-zero": {
    lesson:
      "Looking for each cell's zero on its own is too slow: spread out from all the zeros at once",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
