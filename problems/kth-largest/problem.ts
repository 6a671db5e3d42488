import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";

const n = size(1, 100_000);

export const problem = defineProblem({
  id: "kth-largest",
  title: "Kth Largest",
  entry: "findKthLargest",
  doc: "The `k`th largest number of `nums`. Equal numbers count separately.",
  input: { nums: list(int(-10_000, 10_000), n), k: int(1, n) },
  output: int(),
  time: { accepted: "O(n log n)", followUp: "O(n) on average", steps: ({ nums }) => nums.length },
});
