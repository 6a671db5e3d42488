/**
 * Read `i → nums[i]` as a linked list from index 0. Two indices point to the duplicate, so it is
 * where the cycle starts, which Floyd's method finds. O(n) time and O(1) space.
 */
export function findDuplicate(nums: number[]): number {
  let slow = nums[0], fast = nums[slow];
  while (slow !== fast) {
    slow = nums[slow];
    fast = nums[nums[fast]];
  }
  slow = 0;
  while (slow !== fast) {
    slow = nums[slow];
    fast = nums[fast];
  }
  return slow;
}
