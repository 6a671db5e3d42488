import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "first-source-only": {
    lesson: "Rot spreads from every rotten orange at once, so all of them start in the queue",
    edits: [["sources.map", "sources.slice(0, 1).map"]],
  },
  "one-minute-more": {
    lesson: "The last round, in which nothing more rots, is not a minute of waiting",
    edits: [["latest = minute;", "latest = minute + 1;"]],
  },
  "depth-first": {
    lesson: "A stack may reach an orange the long way round; a queue takes them in order of time",
    edits: [
      ["new Queue(", "Array.from("],
      ["queue.shift()", "queue.pop()!"],
      ["latest = minute;", "latest = Math.max(latest, minute);"],
    ],
  },
  "forgets-the-cut-off": {
    lesson: "When the rot stops, look for an orange that is still fresh",
    edits: [[/return cells.*/, "return latest;"]],
  },
  "empty-crate-fails": {
    lesson: "With no orange at all, none is fresh, so the answer is 0",
    edits: [["let latest = 0", "let latest = -1"]],
  },
};
