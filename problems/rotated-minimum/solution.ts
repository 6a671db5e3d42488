/**
 * The minimum stays between `low` and `high`. If the middle value is above the one at `high`, the
 * drop is to its right. O(log n) time, O(1) space.
 */
export function findMin(nums: number[]): number {
  let low = 0, high = nums.length - 1;
  while (low < high) {
    const mid = Math.floor((low + high) / 2);
    if (nums[mid] > nums[high]) low = mid + 1;
    else high = mid;
  }
  return nums[low];
}
