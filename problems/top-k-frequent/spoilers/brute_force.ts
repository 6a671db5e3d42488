/** Counts each value by going through the whole list, and sorts. O(n × different values). */
export function topKFrequent(nums: number[], k: number): number[] {
  if (nums.length > 2000) throw new RangeError("Too many for brute force");
  return [...new Set(nums)]
    .map((value) => ({ value, count: nums.filter((num) => num === value).length }))
    .sort((a, b) => b.count - a.count)
    .slice(0, k)
    .map(({ value }) => value);
}
