import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "fills-to-the-higher-wall": {
    lesson: "Water rises only to the lower of the two walls",
    edits: [["leftMax < rightMax", "leftMax > rightMax"]],
  },
  "only-the-left-wall": {
    lesson: "Water needs a wall on the right too, or it runs off",
    edits: [["leftMax < rightMax", "true"]],
  },
  "only-the-neighbours": {
    lesson: "The level is set by the highest bar on each side, which may be far away",
    of: "spoilers/brute_force.ts",
    edits: [["slice(0, i + 1)", "slice(Math.max(0, i - 1), i + 1)"], [
      "slice(i))",
      "slice(i, i + 2))",
    ]],
  },
  "negative-water": {
    lesson: "A bar that is above the walls on either side holds no water, not a negative amount",
    of: "spoilers/brute_force.ts",
    edits: [["slice(0, i + 1)", "slice(0, i), 0"], ["slice(i))", "slice(i + 1), 0)"]],
  },
  "searches-for-each-bar": {
    lesson: "Searching both sides of every bar is quadratic: carry the highest bar so far along",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
