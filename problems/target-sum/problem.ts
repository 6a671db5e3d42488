import { defineProblem, int, list, only } from "@shared/authoring/schema.ts";
import { sumOf } from "@shared/authoring/promises.ts";

const nums = only(
  list(int(0, 1000), [1, 20]),
  "numbers whose sum is at most 1000",
  (all) => sumOf(all) <= 1000,
  (all) => all.map((num) => Math.floor(num * 1000 / Math.max(1000, sumOf(all)))),
);

export const problem = defineProblem({
  id: "target-sum",
  title: "Target Sum",
  entry: "findTargetSumWays",
  doc: "How many ways there are to give each number a sign so that they add up to `target`.",
  input: { nums, target: int(-1000, 1000) },
  output: int(),
  time: { accepted: "O(n × sum)", steps: ({ nums }) => nums.length * (sumOf(nums) + 1) },
});
