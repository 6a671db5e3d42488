/** Counts each value in turn. O(n²) time. */
export function singleNumber(nums: number[]): number {
  if (nums.length > 3000) throw new RangeError("Too large for the brute force");
  return nums.find((value) => nums.filter((num) => num === value).length === 1)!;
}
