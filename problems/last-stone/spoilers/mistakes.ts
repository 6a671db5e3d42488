import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "lightest-first": {
    lesson: "Each round takes the two heaviest stones, so the heap must have the largest on top",
    edits: [["b - a", "a - b"], ["heap.pop() - heap.pop()", "Math.abs(heap.pop() - heap.pop())"]],
  },
  "sorts-once": {
    lesson: "What is left of a stone may no longer be the heaviest, so it must go back in order",
    of: "spoilers/brute_force.ts",
    edits: [["left = stones", "left = stones.toSorted((a, b) => b - a)"], [
      "left.toSorted((a, b) => b - a)",
      "left",
    ], ["first - second", "Math.abs(first - second)"]],
  },
  "drops-the-rest": {
    lesson: "What is left of the heavier stone takes part in later rounds",
    edits: [["if (rest > 0)", "if (rest > 0 && heap.length === 0)"]],
  },
  "none-left": {
    lesson: "The last two stones may both vanish, and then the answer is 0",
    verdict: "runtime-error",
    edits: [["heap.length > 0 ? heap.peek() : 0", "heap.peek()"]],
  },
};
