import { defineProblem, int, list } from "@shared/authoring/schema.ts";

const value = int(-1000, 1000);

function pairCount(numbers: number[], target: number): number {
  const seen = new Map<number, number>();
  let pairs = 0;
  for (const number of numbers) {
    pairs += seen.get(target - number) ?? 0;
    seen.set(number, (seen.get(number) ?? 0) + 1);
  }
  return pairs;
}

export const problem = defineProblem({
  id: "two-sum-sorted",
  title: "Two Sum, Sorted",
  entry: "twoSum",
  doc: "The positions, counted from 1, of the two sorted `numbers` that add up to `target`.",
  input: { numbers: list(value, [2, 30_000], { sorted: true }), target: value },
  output: list(int()),
  promise: "exactly one pair adds up to the target",
  where: ({ numbers, target }) => pairCount(numbers, target) === 1,
  repair({ numbers }, random) {
    const i = random.int(0, numbers.length - 2), j = random.int(i + 1, numbers.length - 1);
    const target = numbers[i] + numbers[j], kept = new Set([numbers[i], numbers[j]]);
    const others = numbers.filter((number) => {
      if (2 * number === target || kept.has(target - number)) return false;
      kept.add(number);
      return true;
    });
    return { numbers: [...others, numbers[i], numbers[j]].sort((a, b) => a - b), target };
  },
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ numbers }) => numbers.length },
});
