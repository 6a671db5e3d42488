import type { Mistakes } from "@shared/authoring/contract.ts";

export const mistakes: Mistakes = {
  "zero-has-one-sign": {
    lesson: "+0 and -0 are two choices, so a zero doubles the count",
    edits: [["[sum + num, sum - num]", "new Set([sum + num, sum - num])"]],
  },
  "overwrites-the-count": {
    lesson: "Two sums can lead to the same new one: add their counts",
    edits: [["(next.get(to) ?? 0) + count", "count"]],
  },
  "adds-one-way": {
    lesson: "Every way to the old sum is a way to the new one: add its count, not 1",
    edits: [["+ count", "+ Math.sign(count)"]],
  },
  "may-skip-a-number": {
    lesson: "Every number must be used: start each round with no sums",
    edits: [["new Map<number, number>()", "new Map(ways)"]],
  },
  "tries-every-sign": {
    lesson: "Many choices of signs give the same sum so far: count them together",
    verdict: "too-slow",
    of: "spoilers/brute_force.ts",
    edits: [[/throw new RangeError.*/, "{}"]],
  },
};
