/** Compares every pair of positions, and swaps those that are out of order. O(n²) time. */
export function sortColors(nums: number[]): void {
  for (let i = 0; i < nums.length; i++) {
    for (let j = i + 1; j < nums.length; j++) {
      if (nums[j] < nums[i]) [nums[i], nums[j]] = [nums[j], nums[i]];
    }
  }
}
