import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "equal-is-warmer": {
    lesson: "Only a strictly warmer day ends the wait",
    edits: [["< temperature)", "<= temperature)"]],
  },
  "answers-only-one-day": {
    lesson: "One warm day can end the wait of many earlier days: keep popping",
    edits: [["while", "if"]],
  },
  "gives-the-index": {
    lesson: "The answer is the distance to the warmer day, not its index",
    edits: [["day - earlier", "day"]],
  },
  "counts-the-pops": {
    lesson:
      "Days that were answered earlier still lie in between: subtract the indices, and do not count pops",
    edits: [["while", "let pops = 0; while"], ["day - earlier", "++pops"]],
  },
  "looks-ahead-each-day": {
    lesson: "Looking ahead from every day is quadratic: keep the days that still wait on a stack",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
