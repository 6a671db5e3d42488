import type { Random } from "@shared/authoring/random.ts";
import { defineProblem, int, list } from "@shared/authoring/schema.ts";

const fits = (product: number): boolean => (product | 0) === product;

function runningProducts(nums: number[]): number[] {
  const products = [1];
  for (const num of nums) products.push(products.at(-1)! * num);
  return products;
}

function allFit(nums: number[]): boolean {
  const first = runningProducts(nums), last = runningProducts(nums.toReversed());
  return first.every(fits) && last.every(fits) &&
    nums.every((_, i) => fits(first[i] * last[nums.length - 1 - i]));
}

/** Takes the numbers in a random order, and cuts to 1 or -1 each that would be too much. */
function tamed(nums: number[], random: Random): number[] {
  const result = nums.slice();
  let total = 1;
  for (const i of random.shuffled(nums.keys())) {
    if (total * Math.abs(nums[i]) >= 2 ** 31) result[i] = Math.sign(nums[i]);
    else total *= Math.abs(nums[i]) || 1;
  }
  return result;
}

export const problem = defineProblem({
  id: "product-except-self",
  title: "Product Except Self",
  entry: "productExceptSelf",
  doc: "For each index, the product of all the other numbers. Use no division.",
  input: { nums: list(int(-30, 30), [2, 100_000]) },
  where: ({ nums }) => allFit(nums),
  promise: "each answer, and the product of each prefix and suffix, fits in 32 bits",
  repair: ({ nums }, random) => ({ nums: tamed(nums, random) }),
  output: list(int()),
  time: { accepted: "O(n)", steps: ({ nums }) => nums.length },
});
