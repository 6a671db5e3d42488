import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "set-of-letters": {
    lesson: '"aab" and "abb" have the same letters, but are not anagrams',
    edits: [['counts.join(",")', 'counts.map(Math.sign).join(",")']],
  },
  "counts-run-together": {
    lesson: "With no separator, the counts 1 and 11 read the same as 11 and 1",
    edits: [['join(",")', 'join("")']],
  },
  "adds-the-codes": {
    lesson: 'Different letters can have the same sum of codes, as "ad" and "bc" do',
    edits: [[
      'counts.join(",")',
      "String(counts.reduce((sum, count, i) => sum + count * (A + i), 0))",
    ]],
  },
  "array-as-key": {
    lesson:
      "Equal counts must give the same key: an array may be compared by identity, so use a string",
    edits: [['counts.join(",")', "counts"]],
  },
  "drops-repeats": {
    lesson: "A word that comes twice is in its group twice",
    edits: [["of strs", "of new Set(strs)"]],
  },
  "compares-with-every-group": {
    lesson: "Comparing with every group costs n²: look the group up by a key",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
