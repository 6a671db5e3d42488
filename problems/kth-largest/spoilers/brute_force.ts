/** Takes out the largest number k - 1 times. O(n·k) time. */
export function findKthLargest(nums: number[], k: number): number {
  if (nums.length > 2000) throw new RangeError("Too large for the brute force");
  const left = [...nums], largest = (): number => left.reduce((a, b) => Math.max(a, b));
  for (let round = 1; round < k; round++) left.splice(left.indexOf(largest()), 1);
  return largest();
}
