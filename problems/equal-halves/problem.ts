import { bool, defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "equal-halves",
  title: "Equal Halves",
  entry: "canPartition",
  doc: "Whether `nums` can be split into two groups with the same sum.",
  input: { nums: list(int(1, 100), [1, 200]) },
  output: bool(),
  time: {
    accepted: "O(n × sum)",
    steps: ({ nums }) => nums.length * nums.reduce((sum, num) => sum + num, 0),
  },
});
