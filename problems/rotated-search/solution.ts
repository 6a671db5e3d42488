/**
 * One half of any range is sorted, and its ends say whether the target is in it. So each step rules
 * out a half. O(log n) time, O(1) space.
 */
export function search(nums: number[], target: number): number {
  let low = 0, high = nums.length - 1;
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    if (nums[mid] === target) return mid;
    const isLeft = nums[low] <= nums[mid]
      ? nums[low] <= target && target < nums[mid]
      : target < nums[mid] || target > nums[high];
    if (isLeft) high = mid - 1;
    else low = mid + 1;
  }
  return -1;
}
