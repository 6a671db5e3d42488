import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "level-counts": {
    lesson: "Each cairn must be strictly higher, so an equal one does not extend an album",
    edits: [["rising[middle] < height", "rising[middle] <= height"]],
  },
  "takes-every-rise": {
    lesson: "Taking each higher cairn at once can shut out a longer album that stays low",
    edits: [[
      "lowestEnd[firstAtLeast(lowestEnd, height)] = height",
      "if (height > (lowestEnd.at(-1) ?? -Infinity)) lowestEnd.push(height)",
    ]],
  },
  "pops-the-higher-ends": {
    lesson: "A low cairn replaces one entry: the longer albums are still there",
    edits: [[
      "lowestEnd[firstAtLeast(lowestEnd, height)] = height",
      "lowestEnd.splice(firstAtLeast(lowestEnd, height), Infinity, height)",
    ]],
  },
  "ends-at-the-last": {
    lesson: "The best album may end at any cairn, not only at the last",
    of: "spoilers/brute_force.ts",
    edits: [["Math.max(...known)", "known.at(-1)!"]],
  },
  "nearest-lower-cairn": {
    lesson: "The best photograph to follow is not always the nearest lower one: compare them all",
    of: "spoilers/brute_force.ts",
    edits: [["Math.max(longest, known[before] + 1)", "known[before] + 1"]],
  },
  "no-memory": {
    lesson: "The longest album that ends at a cairn never changes: work it out once",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [["known[before]", "longestTo(before)"]],
  },
};
