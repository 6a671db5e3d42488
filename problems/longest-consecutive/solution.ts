/**
 * Count upwards only from a value whose predecessor is not in the set, so that each run is walked
 * once. O(n) time and space.
 */
export function longestConsecutive(nums: number[]): number {
  const values = new Set(nums);
  let longest = 0;
  for (const start of values) {
    if (values.has(start - 1)) continue;
    let length = 1;
    while (values.has(start + length)) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}
