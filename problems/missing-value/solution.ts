/**
 * A number XORed in twice cancels out. Among n, the indices and the values, every number comes
 * twice but the missing one. O(n) time, O(1) space.
 */
export function missingNumber(nums: number[]): number {
  let unpaired = nums.length;
  for (const [i, num] of nums.entries()) unpaired ^= i ^ num;
  return unpaired;
}
