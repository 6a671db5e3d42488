import { defineProblem, int, list, unordered } from "@shared/authoring/schema.ts";

function selections(candidates: number[], target: number): number {
  const ways = new Array<number>(target + 1).fill(0).with(0, 1);
  for (const value of candidates) {
    for (let sum = value; sum <= target; sum++) ways[sum] += ways[sum - value];
  }
  return ways[target];
}

export const problem = defineProblem({
  id: "sum-combinations",
  title: "Sum Combinations",
  entry: "combinationSum",
  doc: "Every selection of `candidates`, repeats allowed, that adds up to `target`, in any order.",
  input: { candidates: list(int(2, 40), [1, 30], { distinct: true }), target: int(1, 40) },
  where: ({ candidates, target }) => selections(candidates, target) < 150,
  promise: "there are fewer than 150 selections",
  repair({ candidates, target }) {
    while (selections(candidates, target) >= 150) target--;
    return { candidates, target };
  },
  output: unordered(list(list(int())), 2),
  javaLists: ["return"],
  time: {
    accepted: "O(n^(target / m))",
    steps: ({ candidates, target }) =>
      (candidates.length + 1) ** (1 + target / Math.min(...candidates)),
  },
});
