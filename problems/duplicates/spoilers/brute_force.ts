/** Compares every pair. O(n²). */
export function containsDuplicate(nums: number[]): boolean {
  if (nums.length > 5000) throw new RangeError("Too many for brute force");
  return nums.some((num, i) => nums.some((other, j) => j < i && other === num));
}
