import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import { withMajority } from "@shared/authoring/promises.ts";

export const problem = defineProblem({
  id: "majority",
  title: "Majority",
  entry: "majorityElement",
  doc: "The value that fills more than half of `nums`.",
  input: { nums: withMajority(list(int(-1e9, 1e9), [1, 50_000])) },
  output: int(),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ nums }) => nums.length },
});
