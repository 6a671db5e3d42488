import { defineProblem, int, list, unordered } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "subsets-with-repeats",
  title: "Subsets with Repeats",
  entry: "subsetsWithDup",
  doc: "Every different subset of `nums`, once each, in any order.",
  input: { nums: list(int(-10, 10), [1, 10]) },
  output: unordered(list(list(int())), 2),
  javaLists: ["return"],
  time: { accepted: "O(n × 2^n)", steps: ({ nums }) => nums.length * 2 ** nums.length },
});
