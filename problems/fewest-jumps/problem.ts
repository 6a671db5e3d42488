import { defineProblem, int, list } from "@shared/authoring/schema.ts";
import { reachableEnd } from "@shared/authoring/promises.ts";

export const problem = defineProblem({
  id: "fewest-jumps",
  title: "Fewest Jumps",
  entry: "jump",
  doc:
    "The fewest jumps from index 0 to the last, where a jump from `i` goes up to `nums[i]` places.",
  input: { nums: reachableEnd(list(int(0, 1000), [1, 10_000])) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ nums }) => nums.length },
});
