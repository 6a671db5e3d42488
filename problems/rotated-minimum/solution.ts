/**
 * The least number stays between `low` and `high`. If the middle one is above the one at `high`,
 * the drop is to its right. Otherwise the list rises from the middle to `high`. O(log n) time.
 */
export function findMin(nums: number[]): number {
  let low = 0, high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] > nums[high]) low = middle + 1;
    else high = middle;
  }
  return nums[low];
}
