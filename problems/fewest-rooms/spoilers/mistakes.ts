import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "touching-needs-a-room": {
    lesson: "A room is free at the very moment that its meeting ends",
    edits: [["<= start", "< start"]],
  },
  unsorted: {
    lesson: "Hand out the rooms in the order in which the meetings start",
    edits: [[".toSorted((a, b) => a[0] - b[0])", ""]],
  },
  "checks-the-latest-room": {
    lesson: "Look at the room that falls free first, not the one that falls free last",
    edits: [["(a, b) => a - b", "(a, b) => b - a"]],
  },
  "rooms-in-use-at-the-end": {
    lesson: "If you release every finished room, keep the most that were ever in use",
    edits: [["if (", "while ("]],
  },
  "counts-overlaps": {
    lesson: "Meetings that overlap one long meeting need not overlap each other",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, "if (intervals.length > 1000) return NaN;"], [
      "([start]) => underWay(start)",
      "(a) => intervals.filter((b) => a[0] < b[1] && b[0] < a[1]).length",
    ]],
  },
};
