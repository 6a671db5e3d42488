/**
 * Of the two halves of a range, at least one has no drop, and its ends say whether the target is
 * in it. So each look rules out a half. O(log n) time.
 */
export function search(nums: number[], target: number): number {
  let low = 0, high = nums.length - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] === target) return middle;
    const isLeft = nums[low] <= nums[middle]
      ? nums[low] <= target && target < nums[middle]
      : target < nums[middle] || target > nums[high];
    if (isLeft) high = middle - 1;
    else low = middle + 1;
  }
  return -1;
}
