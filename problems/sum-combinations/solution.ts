/**
 * Backtracking: add a stamp, find every way to finish, and take it off again. A stamp never comes
 * before the last one in `candidates`, so each selection is built in one order only.
 */
export function combinationSum(candidates: number[], target: number): number[][] {
  const found: number[][] = [], chosen: number[] = [];
  function finish(from: number, left: number): void {
    if (left === 0) found.push([...chosen]);
    for (let i = from; i < candidates.length; i++) {
      if (candidates[i] > left) continue;
      chosen.push(candidates[i]);
      finish(i, left - candidates[i]);
      chosen.pop();
    }
  }
  finish(0, target);
  return found;
}
