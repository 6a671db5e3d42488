import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "ignores-the-total": {
    lesson: "Reaching the last station is not a full lap: there must be enough fuel in all",
    edits: [["total < 0", "start === gas.length"]],
  },
  "needs-spare-fuel": {
    lesson: "The car may finish its lap with an empty tank",
    edits: [["total < 0", "total <= 0"]],
  },
  "restarts-at-the-dry-station": {
    lesson: "The station that the car could not leave is no start either: begin at the next",
    edits: [["start = i + 1", "start = i"]],
  },
  "keeps-the-debt": {
    lesson: "A new start has an empty tank: set it back to 0",
    edits: [["tank = 0;", ""]],
  },
  "starts-at-the-largest-gain": {
    lesson: "The station with the largest gain may come just before a larger loss",
    edits: [[
      "-1 : start",
      "-1 : gas.reduce((best, fuel, i) => fuel - cost[i] > gas[best] - cost[best] ? i : best, 0)",
    ]],
  },
  "drives-from-every-station": {
    lesson: "When a drive fails, every station that it passed fails too: skip them all",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
