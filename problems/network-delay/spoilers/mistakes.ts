import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "two-way-links": {
    lesson: "A link goes one way only",
    edits: [[
      "Map.groupBy(times,",
      "Map.groupBy(times.flatMap(([a, b, time]) => [[a, b, time], [b, a, time]]),",
    ]],
  },
  "fewest-links-first": {
    lesson:
      "A way with more links can be quicker, so take the nodes in order of time, not from a plain queue",
    edits: [[/new Heap.*/, "[{ node: k, time: 0 }];"], ["heap.pop()", "heap.shift()!"]],
  },
  "marks-when-pushed": {
    lesson:
      "A node's time is final when it leaves the heap, not when it first enters: a quicker way may still turn up",
    edits: [["const heap =", "const seen = new Set([k]), heap ="], [
      "heap.push(",
      "if (seen.size < seen.add(to).size) heap.push(",
    ]],
  },
  "ignores-the-unreached": {
    lesson: "If some node never gets the signal, the answer is -1",
    edits: [["arrivals.size === n", "n > 0"]],
  },
  "zero-is-no-link": {
    lesson: "A link may take no time at all, so 0 cannot stand for a missing link",
    edits: [["heap.push(", "if (delay > 0) heap.push("]],
  },
  "follows-every-path": {
    lesson:
      "There are far too many paths to follow: go on from each node once, at its earliest time",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
