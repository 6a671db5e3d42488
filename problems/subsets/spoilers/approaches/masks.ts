/**
 * A subset is a yes or a no for each number, and so are the bits of a whole number, its mask.
 * Counting from 0 to 2ⁿ - 1 meets each mask once, and so each subset. O(n · 2ⁿ).
 */
export function subsets(nums: number[]): number[][] {
  const all: number[][] = [];
  for (let mask = 0; mask < 1 << nums.length; mask++) {
    all.push(nums.filter((_, i) => (mask & (1 << i)) !== 0));
  }
  return all;
}
