import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "counts-empty-squares": {
    lesson: "A square's side must be longer than 0, so the point itself is no opposite corner",
    edits: [["if (otherX === x) continue;", ""]],
  },
  "ignores-copies": {
    lesson: "Each copy of a point gives another way to choose: multiply the three counts",
    edits: [["this.#copies(x, y) + 1", "1"]],
  },
  "only-one-diagonal": {
    lesson: "The square can lie in any of four directions from the point",
    edits: [[", y - (otherX - x)]", "]"]],
  },
  "counts-rectangles": {
    lesson: "The width and the height must be equal",
    of: "spoilers/brute_force.ts",
    edits: [["Math.abs(by - y) !== Math.abs(ax - x)", "by === y"]],
  },
  "tries-every-three": {
    lesson:
      "Trying pairs or triples of points is too slow: one corner fixes the rest, so look those up",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
