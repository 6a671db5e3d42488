/**
 * Look up each number's complement among the earlier numbers, and only then store it, so that
 * nothing pairs with itself. O(n) time and space.
 */
export function twoSum(nums: number[], target: number): number[] {
  const indexOf = new Map<number, number>();
  for (const [index, num] of nums.entries()) {
    const partner = indexOf.get(target - num);
    if (partner !== undefined) return [partner, index];
    indexOf.set(num, index);
  }
  return [];
}
