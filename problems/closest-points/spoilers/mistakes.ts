import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "adds-the-coordinates": {
    lesson: "The distance is that of a straight line, so compare x² + y², not |x| + |y|",
    edits: [["x * x + y * y", "Math.abs(x) + Math.abs(y)"]],
  },
  "drops-the-closest": {
    lesson: "A heap that keeps the k closest must have the furthest on top, since that one leaves",
    edits: [["squared(b) - squared(a)", "squared(a) - squared(b)"]],
  },
  "rounds-the-root": {
    lesson:
      "Distances can differ by far less than 1, so compare their squares, which are whole numbers",
    edits: [["x * x + y * y", "Math.floor(Math.hypot(x, y))"]],
  },
  "one-point-a-distance": {
    lesson: "Several points can be equally far away, so a distance cannot be the key of one point",
    edits: [["of points", "of new Map(points.map((one) => [squared(one), one])).values()"]],
  },
  "compares-all-pairs": {
    lesson:
      "Going through all the points again for each one is too slow: keep the closest in a heap, or sort",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
