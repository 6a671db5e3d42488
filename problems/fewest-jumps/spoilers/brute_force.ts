/** Tries every jump from every index. O(n × the longest jump) time. */
export function jump(nums: number[]): number {
  const fewest = nums.map((_, i) => i === 0 ? 0 : nums.length);
  for (let from = 0; from < nums.length; from++) {
    for (let to = from + 1; to <= from + nums[from] && to < nums.length; to++) {
      fewest[to] = Math.min(fewest[to], fewest[from] + 1);
    }
  }
  return fewest[nums.length - 1];
}
