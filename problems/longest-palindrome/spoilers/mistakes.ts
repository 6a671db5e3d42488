import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "drops-odd-counts": {
    lesson: "A letter that occurs an odd number of times still gives all its pairs",
    edits: [["count - count % 2", "count % 2 === 0 ? count : 0"]],
  },
  "no-centre": {
    lesson: "One letter without a partner can stand in the centre",
    edits: [["? paired + 1", "? paired"]],
  },
  "always-a-centre": {
    lesson: "If every letter is in a pair, none is left for the centre",
    edits: [["paired < s.length", "true"]],
  },
  "ignores-case": {
    lesson: "Upper and lower case are different letters",
    edits: [["of s)", "of s.toLowerCase())"]],
  },
  "counts-at-every-position": {
    lesson:
      "Counting the whole string again at every position is quadratic: count all letters in one pass",
    verdict: "too-slow",
    edits: [["(counts.get(letter) ?? 0) + 1", "[...s].filter((other) => other === letter).length"]],
  },
};
