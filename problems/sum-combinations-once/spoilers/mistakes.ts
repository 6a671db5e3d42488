import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "reuses-an-item": {
    lesson: "Each item may be chosen once: go on from the index after it",
    edits: [["extend(i + 1,", "extend(i,"]],
  },
  "skips-every-repeat": {
    lesson:
      "A combination may hold a number twice: skip a repeat only as another choice for the same place",
    edits: [["i > start", "i > 0"]],
  },
  "does-not-sort": {
    lesson: "Skipping repeats and stopping early both need the candidates in rising order",
    edits: [["candidates.toSorted((a, b) => a - b)", "candidates"]],
  },
  "sorts-as-text": {
    lesson: "Sort the candidates as numbers: as text, 10 comes before 2",
    edits: [["toSorted((a, b) => a - b)", "toSorted()"]],
  },
  "keeps-the-path-itself": {
    lesson: "The path goes on changing: put a copy of it in the result",
    edits: [["[...path]", "path"]],
  },
  "drops-repeats-afterwards": {
    lesson:
      "Equal items give the same combination in very many ways: skip them in the search, not after it",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
