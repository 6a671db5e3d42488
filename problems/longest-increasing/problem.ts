import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "longest-increasing",
  title: "Longest Increasing Subsequence",
  entry: "lengthOfLIS",
  doc: "The length of the longest strictly rising subsequence.",
  input: { nums: list(int(-10_000, 10_000), [1, 2500]) },
  output: int(),
  time: { accepted: "O(n²)", followUp: "O(n log n)", steps: ({ nums }) => nums.length ** 2 },
});
