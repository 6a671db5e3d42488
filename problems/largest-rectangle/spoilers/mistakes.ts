import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "leaves-bars-on-the-stack": {
    lesson: "Bars that are still on the stack at the end have rectangles too",
    edits: [["[...heights, 0]", "heights"]],
  },
  "does-not-reach-left": {
    lesson: "A bar's rectangle also reaches left, over the taller bars that it popped",
    edits: [["start = bar.start;", ""]],
  },
  "includes-the-lower-bar": {
    lesson: "The lower bar that ends a rectangle is not part of its width",
    edits: [["i - bar.start", "i - bar.start + 1"]],
  },
  "pops-only-one": {
    lesson: "A low bar ends the rectangle of every taller bar on the stack: keep popping",
    edits: [["while", "if"]],
  },
  "tries-every-run": {
    lesson: "Trying every run is quadratic: a stack finds how far each bar reaches on both sides",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
