import { bool, defineProblem, int, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "jump-game",
  title: "Jump Game",
  entry: "canJump",
  doc:
    "Whether index 0 leads to the last index, where a jump from `i` goes up to `nums[i]` places.",
  input: { nums: list(int(0, 100_000), [1, 10_000]) },
  output: bool(),
  time: { accepted: "O(n)", steps: ({ nums }) => nums.length },
});
