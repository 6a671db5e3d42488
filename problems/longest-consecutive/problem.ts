import { defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "longest-consecutive",
  title: "Longest Consecutive",
  entry: "longestConsecutive",
  doc: "The length of the longest run of consecutive values that are all in `nums`.",
  input: { nums: list(int(-1e9, 1e9), [0, 100_000]) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ nums }) => nums.length },
});
