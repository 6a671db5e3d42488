import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";

const count = size(1, 100_000);

export const problem = defineProblem({
  id: "window-maximum",
  title: "Window Maximum",
  entry: "maxSlidingWindow",
  doc: "The largest of each run of `k` neighbours in `nums`, from left to right.",
  input: { nums: list(int(-10_000, 10_000), count), k: int(1, count) },
  output: list(int()),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ nums }) => nums.length },
});
