/** XOR cancels each pair, in any order, and leaves the single number. O(n) time, O(1) space. */
export function singleNumber(nums: number[]): number {
  let single = 0;
  for (const num of nums) single ^= num;
  return single;
}
