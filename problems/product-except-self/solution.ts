/**
 * Each answer is the product of the prefix before it and the suffix after it. One pass writes the
 * prefixes, and a pass back multiplies in the suffixes. O(n) time, O(1) extra space.
 */
export function productExceptSelf(nums: number[]): number[] {
  const products: number[] = [];
  let prefix = 1, suffix = 1;
  for (const num of nums) {
    products.push(prefix);
    prefix *= num;
  }
  for (let i = nums.length - 1; i >= 0; i--) {
    products[i] *= suffix;
    suffix *= nums[i];
  }
  return products;
}
