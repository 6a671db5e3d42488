import { calc, defineProblem, int, list, size, unordered } from "@shared/authoring/schema.ts";

const n = size(1, 100_000);

/** The values of k that split no tie, in rising order. */
function clearCuts(nums: number[]): number[] {
  const counts = new Map<number, number>();
  for (const num of nums) counts.set(num, (counts.get(num) ?? 0) + 1);
  const ranked = [...counts.values()].sort((a, b) => b - a);
  return ranked.flatMap((count, i) => count === ranked[i + 1] ? [] : [i + 1]);
}

export const problem = defineProblem({
  id: "top-k-frequent",
  title: "Top K Frequent",
  entry: "topKFrequent",
  doc: "The `k` values that come most often in `nums`, in any order.",
  input: { nums: list(int(-10_000, 10_000), n), k: int(1, calc([n], (n) => Math.min(n, 20_001))) },
  where: ({ nums, k }) => clearCuts(nums).includes(k),
  promise: "exactly one set of k values is the most frequent",
  repair: ({ nums }, random) => ({ nums, k: random.pick(clearCuts(nums)) }),
  output: unordered(list(int())),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ nums }) => nums.length },
});
