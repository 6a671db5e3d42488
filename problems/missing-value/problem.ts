import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";

const n = size(1, 10_000);

export const problem = defineProblem({
  id: "missing-value",
  title: "Missing Value",
  entry: "missingNumber",
  doc: "The one number from 0 to `nums.length` that is not in `nums`.",
  input: { nums: list(int(0, n), n, { distinct: true }) },
  output: int(),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ nums }) => nums.length },
});
