import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "size-one-short": {
    lesson: "Both ends belong to an interval, so its size is right - left + 1",
    edits: [["right - left + 1", "right - left"]],
  },
  "drops-at-the-right-end": {
    lesson: "An interval still contains its right end",
    edits: [[".right < query", ".right <= query"]],
  },
  "drops-only-one": {
    lesson:
      "Several intervals may have ended since the last query, so drop until the top one has not",
    edits: [["while (heap.length > 0 &&", "if (heap.length > 0 &&"]],
  },
  "answers-in-sorted-order": {
    lesson: "The answers go in the order in which the queries were given",
    edits: [["queries.map(", "queries.toSorted((a, b) => a - b).map("]],
  },
  "heap-by-right-end": {
    lesson: "The interval that ends first need not be the smallest, so order the heap by size",
    edits: [["a.size - b.size", "a.right - b.right"]],
  },
  "tries-every-interval": {
    lesson: "Trying every interval for every query is too slow: answer the queries in rising order",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
