import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "kth-smallest": {
    lesson: "Count from the largest: a heap that keeps the k largest has the smallest on top",
    edits: [["a - b", "b - a"]],
  },
  "skips-repeats": {
    lesson: "Equal numbers count separately",
    edits: [["of nums", "of new Set(nums)"]],
  },
  "counts-from-zero": {
    lesson: "k counts from 1: the largest number is the first",
    edits: [["> k)", "> k + 1)"]],
  },
  "removes-one-by-one": {
    lesson:
      "Searching for the largest k times is too slow when k is large: keep the k largest in a heap",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
  "first-as-pivot": {
    lesson:
      "Quickselect is quadratic on sorted or equal numbers, unless the pivot is random and its equals are set apart",
    verdict: "too-slow",
    edits: [[
      /const heap[^]*peek\(\);/,
      "for (let left = nums;;) { const [pivot, ...rest] = left, larger = rest.filter((num) => num > pivot); if (larger.length === k - 1) return pivot; if (larger.length >= k) left = larger; else { k -= larger.length + 1; left = rest.filter((num) => num <= pivot); } }",
    ]],
  },
};
