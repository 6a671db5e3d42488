import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "never-drops-a-letter": {
    lesson: "As a letter enters the window, the oldest one must leave it",
    edits: [[/if \(right >= s1.length\).*/, ""]],
  },
  "ignores-the-counts": {
    lesson: "The window must have each letter as often as the pattern, not just the same letters",
    edits: [["count === window[i]", "(count > 0) === (window[i] > 0) && right + 1 >= s1.length"]],
  },
  "misses-the-last-window": {
    lesson: "The last window ends on the last letter, and needs a check too",
    edits: [["right < s2.length", "right < s2.length - 1"]],
  },
  "adds-up-the-letters": {
    lesson: "Different letters can have the same sum, as `ad` and `bc` do: compare the counts",
    of: "spoilers/brute_force.ts",
    edits: [[
      '[...text].sort().join("")',
      "String([...text].reduce((sum, letter) => sum + letter.charCodeAt(0), 0))",
    ], [/throw new RangeError.*/, "{}"]],
  },
  "sorts-every-window": {
    lesson: "Neighbouring windows differ by two letters: update the counts, and do not start again",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
