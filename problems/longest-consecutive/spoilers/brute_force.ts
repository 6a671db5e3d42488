/** Sorts the different values, and measures from each how far they stay in step. O(n²). */
export function longestConsecutive(nums: number[]): number {
  if (nums.length > 2000) throw new RangeError("Too many for brute force");
  const sorted = [...new Set(nums)].sort((a, b) => a - b);
  return sorted.reduce(
    (longest, start, from) =>
      Math.max(longest, sorted.filter((num, i) => i >= from && num - start === i - from).length),
    0,
  );
}
