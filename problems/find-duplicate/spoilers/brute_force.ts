/** Searches the rest of the list for each number. O(n²) time. */
export function findDuplicate(nums: number[]): number {
  if (nums.length > 5000) throw new RangeError("Too large for the brute force");
  return nums.find((num, i) => nums.includes(num, i + 1))!;
}
