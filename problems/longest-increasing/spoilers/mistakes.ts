import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "level-counts": {
    lesson: "Each number must be strictly higher, so an equal one does not extend a subsequence",
    edits: [["sorted[mid] < num", "sorted[mid] <= num"]],
  },
  "takes-every-rise": {
    lesson: "Taking each higher number at once can shut out a longer subsequence that stays low",
    edits: [[
      "tails[lowerBound(tails, num)] = num",
      "if (num > (tails.at(-1) ?? -Infinity)) tails.push(num)",
    ]],
  },
  "pops-the-higher-ends": {
    lesson: "A low number replaces one entry: the longer subsequences are still there",
    edits: [[
      "tails[lowerBound(tails, num)] = num",
      "tails.splice(lowerBound(tails, num), Infinity, num)",
    ]],
  },
  "ends-at-the-last": {
    lesson: "The best subsequence may end at any index, not only at the last",
    of: "spoilers/brute_force.ts",
    edits: [["Math.max(...known)", "known.at(-1)!"]],
  },
  "nearest-lower-cairn": {
    lesson: "The best number to follow is not always the nearest lower one: compare them all",
    of: "spoilers/brute_force.ts",
    edits: [["Math.max(longest, known[before] + 1)", "known[before] + 1"]],
  },
  "no-memory": {
    lesson: "The longest subsequence that ends at an index never changes: work it out once",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [["known[before]", "longestTo(before)"]],
  },
};
