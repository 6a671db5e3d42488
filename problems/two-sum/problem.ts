import type { Random } from "@shared/authoring/random.ts";
import { defineProblem, int, list, unordered } from "@shared/authoring/schema.ts";

const MOST = 1e9;

type Books = { nums: number[]; target: number };

function pairsIn({ nums, target }: Books): number {
  const copies = new Map<number, number>();
  let pairs = 0;
  for (const num of nums) {
    pairs += copies.get(target - num) ?? 0;
    copies.set(num, (copies.get(num) ?? 0) + 1);
  }
  return pairs;
}

/** Makes two entries add up, and nudges each other entry until it completes no pair. */
function withOnePair({ nums, target }: Books, random: Random): Books {
  const i = random.int(0, nums.length - 1), j = (i + random.int(1, nums.length - 1)) % nums.length;
  const first = Math.abs(target - nums[i]) > MOST ? -nums[i] : nums[i];
  const taken = new Set([first, target - first]);
  function nudged(num: number): number {
    const step = num > 0 ? -1 : 1;
    while (taken.has(target - num)) num += step;
    taken.add(num);
    return num;
  }
  return { nums: nums.map(nudged).with(i, first).with(j, target - first), target };
}

export const problem = defineProblem({
  id: "two-sum",
  title: "Two Sum",
  entry: "twoSum",
  doc: "The indices, in either order, of the only two entries that add up to `target`.",
  input: { nums: list(int(-MOST, MOST), [2, 10_000]), target: int(-MOST, MOST) },
  where: (books) => pairsIn(books) === 1,
  promise: "exactly one pair adds up to the target",
  repair: withOnePair,
  output: unordered(list(int())),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ nums }) => nums.length },
});
