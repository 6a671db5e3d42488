/** Keeps the number of ways to each sum of the numbers so far. O(n × sum) time. */
export function findTargetSumWays(nums: number[], target: number): number {
  let ways = new Map([[0, 1]]);
  for (const num of nums) {
    const next = new Map<number, number>();
    for (const [sum, count] of ways) {
      for (const to of [sum + num, sum - num]) next.set(to, (next.get(to) ?? 0) + count);
    }
    ways = next;
  }
  return ways.get(target) ?? 0;
}
