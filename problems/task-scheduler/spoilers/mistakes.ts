import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "rarest-first": {
    lesson:
      "Run the letter with the most tasks left first, or its tasks pile up at the end with idle time between",
    edits: [["b - a", "a - b"]],
  },
  "gap-one-short": {
    lesson: "n units lie between two equal tasks, so they start n + 1 units apart",
    of: "fast.ts",
    edits: [["(n + 1)", "n"]],
  },
  "one-commonest-letter": {
    lesson: "Every letter that ties for the most tasks adds one unit at the end",
    of: "fast.ts",
    edits: [["+ tied", "+ 1"]],
  },
  "fewer-units-than-tasks": {
    lesson: "When the gaps overflow there is no idle time, but every task still takes a unit",
    of: "fast.ts",
    edits: [["Math.max(tasks.length,", "Math.max(0,"]],
  },
  "idles-at-the-end": {
    lesson: "No waiting is needed after the last task",
    of: "fast.ts",
    edits: [["+ tied", "+ n + 1"]],
  },
  "tries-every-order": {
    lesson: "There are far too many orders to try: only the count of each letter matters",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
