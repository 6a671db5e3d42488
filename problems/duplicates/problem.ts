import { bool, defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "duplicates",
  title: "Duplicates",
  entry: "containsDuplicate",
  doc: "Whether any number is in `nums` more than once.",
  input: { nums: list(int(-1e9, 1e9), [1, 100_000]) },
  output: bool(),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ nums }) => nums.length },
});
