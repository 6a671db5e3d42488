/** Counts each value in turn, until one has more than half. O(n²) time. */
export function majorityElement(nums: number[]): number {
  if (nums.length > 5000) throw new RangeError("Too large for the brute force");
  const count = (value: number): number => nums.filter((num) => num === value).length;
  return nums.find((value) => count(value) > nums.length / 2)!;
}
