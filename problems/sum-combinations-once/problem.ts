import { defineProblem, int, list, unordered } from "@shared/authoring/schema.ts";
import { sumOf } from "@shared/authoring/promises.ts";

/** How many different combinations add up to `target` or less. */
function combinationsUpTo(candidates: number[], target: number): number {
  const ways = Array.from({ length: target + 1 }, (_, sum) => Number(sum === 0));
  for (const [value, copies] of Map.groupBy(candidates, (value) => value)) {
    for (let sum = target; sum > 0; sum--) {
      for (let k = 1; k <= copies.length && k * value <= sum; k++) {
        ways[sum] += ways[sum - k * value];
      }
    }
  }
  return sumOf(ways);
}

export const problem = defineProblem({
  id: "sum-combinations-once",
  title: "Sum Combinations, Each Number Once",
  entry: "combinationSum2",
  doc:
    "Every different combination of the candidates, each used at most once, that adds up to `target`.",
  input: { candidates: list(int(1, 50), [1, 100]), target: int(1, 30) },
  output: unordered(list(list(int())), 2),
  javaLists: ["return"],
  time: {
    accepted: "O(n × c)",
    steps: ({ candidates, target }) => candidates.length * combinationsUpTo(candidates, target),
  },
});
