import { defineProblem, int, list, unordered } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "subsets",
  title: "Subsets",
  entry: "subsets",
  doc: "Every subset of `nums`, once each, in any order.",
  input: { nums: list(int(-10, 10), [1, 10], { distinct: true }) },
  output: unordered(list(list(int())), 2),
  javaLists: ["return"],
  time: { accepted: "O(n × 2^n)", steps: ({ nums }) => nums.length * 2 ** nums.length },
});
