import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "from-the-latest-only": {
    lesson: "A new link may start at any point that is connected, not only at the latest",
    edits: [["Math.min(point.distance, link)", "link"]],
  },
  "adds-up-the-path": {
    lesson: "A point costs only its own link, and not its whole path from the start",
    edits: [[
      "Math.min(point.distance, link)",
      "Math.min(point.distance, link + (total === 0 ? 0 : latest.distance))",
    ]],
  },
  "signs-cancel": {
    lesson: "Take the absolute value of each difference on its own",
    edits: [[") + Math.abs(point.y", "+ point.y"]],
  },
  "cheapest-links": {
    lesson: "The n - 1 cheapest links may form a cycle and leave some points apart",
    edits: [[
      /const outside[^]*return total;/,
      "const costs = points.flatMap(([x, y], i) => points.slice(0, i).map(([a, b]) => Math.abs(x - a) + Math.abs(y - b))); return Int32Array.from(costs).sort().slice(0, points.length - 1).reduce((a, b) => a + b, 0);",
    ]],
  },
  "rescans-all-pairs": {
    lesson:
      "Searching all the pairs for each link is too slow: remember each point's distance to the tree",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
