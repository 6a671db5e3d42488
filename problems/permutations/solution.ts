/** Backtracking: puts each unused number at the next place. O(n × n!) time. */
export function permute(nums: number[]): number[][] {
  const result: number[][] = [], path: number[] = [], used = new Set<number>();

  function extend(): void {
    if (path.length === nums.length) result.push([...path]);
    for (const num of nums) {
      if (used.has(num)) continue;
      used.add(num);
      path.push(num);
      extend();
      path.pop();
      used.delete(num);
    }
  }

  extend();
  return result;
}
