import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "least-frequent": {
    lesson: "The most frequent values are at the other end of your order",
    edits: [["slice(-k)", "slice(0, k)"]],
  },
  "one-value-a-count": {
    lesson: "Several values can have the same count, so a bucket must hold a list",
    edits: [["(buckets[count] ??= []).push(num)", "buckets[count] = [num]"]],
  },
  "at-least-k-times": {
    lesson: "k is how many values to give, not how often they must come",
    edits: [["buckets.flat().slice(-k)", "buckets.slice(k).flat()"]],
  },
  "too-few-buckets": {
    lesson: "One value can fill the whole list, so the counts go up to n itself",
    edits: [["buckets.flat()", "buckets.slice(0, nums.length).flat()"]],
  },
  "sorted-as-text": {
    lesson: "Sort the counts as numbers: as text, 10 comes before 9",
    edits: [["buckets.flat()", "Object.keys(buckets).sort().flatMap((count) => buckets[count])"]],
  },
  "counts-each-value-afresh": {
    lesson: "Going through the list for each value is too slow: count them all in one pass",
    verdict: "time-limit",
    of: "spoilers/brute_force.ts",
    edits: [[/if .*RangeError.*/, ""]],
  },
};
