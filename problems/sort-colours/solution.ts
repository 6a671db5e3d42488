/** Zeros lie before `low`, ones from there to before `i`, and twos after `high`. O(n) time. */
export function sortColors(nums: number[]): void {
  let low = 0, i = 0, high = nums.length - 1;
  while (i <= high) {
    if (nums[i] === 0) {
      [nums[low], nums[i]] = [nums[i], nums[low]];
      low++;
      i++;
    } else if (nums[i] === 2) {
      [nums[high], nums[i]] = [nums[i], nums[high]];
      high--;
    } else {
      i++;
    }
  }
}
