/** Looks at every number. O(n) time. */
export function search(nums: number[], target: number): number {
  return nums.indexOf(target);
}
