/** Looks at every number. O(n). */
export function findMin(nums: number[]): number {
  return Math.min(...nums);
}
