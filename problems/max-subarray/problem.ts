import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "max-subarray",
  title: "Maximum Subarray",
  entry: "maxSubArray",
  doc: "The largest sum of one or more numbers in a row.",
  input: { nums: list(int(-10_000, 10_000), [1, 100_000]) },
  output: int(),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ nums }) => nums.length },
});
