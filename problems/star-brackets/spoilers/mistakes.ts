import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "star-closes-a-later-bracket": {
    lesson: "A star cannot close a bracket that comes after it: the open count never goes below 0",
    edits: [["fewest = Math.max(fewest, 0);", ""], ["fewest === 0", "fewest <= 0"]],
  },
  "checks-only-at-the-end": {
    lesson: "A closing bracket needs an opening one or a star before it: check at every step",
    edits: [["if (most < 0) return false;", ""], ["fewest === 0", "fewest === 0 && most >= 0"]],
  },
  "leaves-brackets-open": {
    lesson: "At the end, it must be possible that no bracket is open",
    edits: [["fewest === 0", "true"]],
  },
  "star-is-never-empty": {
    lesson: "A star may also stand for nothing",
    edits: [["fewest === 0", "fewest === 0 && s.length % 2 === 0"]],
  },
  "tries-every-meaning": {
    lesson: "Many choices for the stars lead to the same open count: work each count out once",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
