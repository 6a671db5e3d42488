import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "max-heap": {
    lesson:
      "The number to drop is the smallest of those kept, so the heap must have the smallest on top",
    edits: [["a - b", "b - a"]],
  },
  "keeps-all-the-first": {
    lesson: "The first numbers may be more than k, so cut those down to k too",
    edits: [["this.add(num)", "this.#heap.push(num)"]],
  },
  "assumes-a-full-heap": {
    lesson:
      "There may be only k - 1 numbers at the start, and then the next is kept however small it is",
    edits: [["this.add(num);", "this.add(num); this.#k = Math.max(1, this.#heap.length);"]],
  },
  "skips-repeats": {
    lesson: "Equal numbers count separately",
    of: "spoilers/brute_force.ts",
    edits: [["this.#all.sort(", "[...new Set(this.#all)].sort("], [
      "[this.#k - 1]",
      "[this.#k - 1] ?? NaN",
    ]],
  },
  "sorts-each-time": {
    lesson: "Sorting in every call is too slow: only the smallest of the k largest numbers matters",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
