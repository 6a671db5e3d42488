/** For each cairn, tries every earlier one as the photograph before it. O(n²). */
export function lengthOfLIS(nums: number[]): number {
  function longestTo(last: number): number {
    let longest = 1;
    for (let before = 0; before < last; before++) {
      if (nums[before] < nums[last]) longest = Math.max(longest, known[before] + 1);
    }
    return longest;
  }
  const known: number[] = [];
  for (const last of nums.keys()) known.push(longestTo(last));
  return Math.max(...known);
}
