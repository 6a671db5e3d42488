/** Backtracking in sorted order, which tries each value once at each place. O(n × 2^n) time. */
export function subsetsWithDup(nums: number[]): number[][] {
  const sorted = nums.toSorted((a, b) => a - b);
  const result: number[][] = [], path: number[] = [];

  function extend(start: number): void {
    result.push([...path]);
    for (let i = start; i < sorted.length; i++) {
      if (i > start && sorted[i] === sorted[i - 1]) continue;
      path.push(sorted[i]);
      extend(i + 1);
      path.pop();
    }
  }

  extend(0);
  return result;
}
