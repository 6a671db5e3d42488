/**
 * Backtracking that never goes back to an earlier candidate, so each combination is built in one
 * order only. The time is exponential in the target, and the depth is target / smallest candidate.
 */
export function combinationSum(candidates: number[], target: number): number[][] {
  const result: number[][] = [], path: number[] = [];
  function backtrack(start: number, remaining: number): void {
    if (remaining === 0) result.push([...path]);
    for (let i = start; i < candidates.length; i++) {
      if (candidates[i] > remaining) continue;
      path.push(candidates[i]);
      backtrack(i, remaining - candidates[i]);
      path.pop();
    }
  }
  backtrack(0, target);
  return result;
}
