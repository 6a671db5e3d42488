import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";
import { allRepeatBut } from "@shared/authoring/promises.ts";

export const problem = defineProblem({
  id: "single-number",
  title: "Single Number",
  entry: "singleNumber",
  doc: "The one value of `nums` that occurs once. Every other occurs twice.",
  input: { nums: allRepeatBut(list(int(-30_000, 30_000), size(1, 29_999)), 2) },
  output: int(),
  time: { accepted: "O(n)", steps: ({ nums }) => nums.length },
});
