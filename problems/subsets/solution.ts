/**
 * Backtracking: record the current subset, then try each later number as its next member, and take
 * that out again. O(n × 2ⁿ) time, O(n) space besides the answer.
 */
export function subsets(nums: number[]): number[][] {
  const result: number[][] = [], path: number[] = [];
  function backtrack(start: number): void {
    result.push([...path]);
    for (let i = start; i < nums.length; i++) {
      path.push(nums[i]);
      backtrack(i + 1);
      path.pop();
    }
  }
  backtrack(0);
  return result;
}
