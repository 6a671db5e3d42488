/**
 * Count each value, and put it in the bucket for its count. No count is above n, so the buckets
 * rank the values without a sort. O(n) time and space.
 */
export function topKFrequent(nums: number[], k: number): number[] {
  const counts = new Map<number, number>();
  for (const num of nums) counts.set(num, (counts.get(num) ?? 0) + 1);
  const buckets: number[][] = [];
  for (const [num, count] of counts) (buckets[count] ??= []).push(num);
  // `flat` skips the counts that no value has.
  return buckets.flat().slice(-k);
}
