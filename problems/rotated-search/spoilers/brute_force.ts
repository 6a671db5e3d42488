/** Looks at every number. O(n). */
export function search(nums: number[], target: number): number {
  return nums.indexOf(target);
}
