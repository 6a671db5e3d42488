import type { Random } from "@shared/authoring/random.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";

/** It is enough to follow the lowest and the highest product that end at each number. */
function allFit(nums: number[]): boolean {
  let low = 0, high = 0;
  return nums.every((num) => {
    [low, high] = [Math.min(num, low * num, high * num), Math.max(num, low * num, high * num)];
    return low >= -(2 ** 31) && high < 2 ** 31;
  });
}

/** Cuts each number that would make its run too large to 1 or -1, or now and then to 0. */
function tamed(nums: number[], random: Random): number[] {
  let total = 1;
  return nums.map((num) => {
    const fits = total * Math.abs(num) < 2 ** 31;
    const kept = fits ? num : random.chance(0.1) ? 0 : Math.sign(num);
    total = total * Math.abs(kept) || 1;
    return kept;
  });
}

export const problem = defineProblem({
  id: "max-product",
  title: "Maximum Product",
  entry: "maxProduct",
  doc: "The largest product of one or more numbers in a row.",
  input: { nums: list(int(-10, 10), [1, 20_000]) },
  where: ({ nums }) => allFit(nums),
  promise: "the product of any run fits in 32 bits",
  repair: ({ nums }, random) => ({ nums: tamed(nums, random) }),
  output: int(),
  time: { accepted: "O(n)", steps: ({ nums }) => nums.length },
});
