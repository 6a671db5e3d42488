/**
 * The others are those before a number and those after it. One pass writes the product of those
 * before, and a pass back multiplies in those after. O(n) time, O(1) space besides the answer.
 */
export function productExceptSelf(nums: number[]): number[] {
  const products: number[] = [];
  let before = 1, after = 1;
  for (const num of nums) {
    products.push(before);
    before *= num;
  }
  for (let i = nums.length - 1; i >= 0; i--) {
    products[i] *= after;
    after *= nums[i];
  }
  return products;
}
