/** Backtracking in sorted order, which tries each value once at each place. O(n) time a path. */
export function combinationSum2(candidates: number[], target: number): number[][] {
  const sorted = candidates.toSorted((a, b) => a - b);
  const result: number[][] = [], path: number[] = [];

  function extend(start: number, left: number): void {
    if (left === 0) result.push([...path]);
    for (let i = start; i < sorted.length && sorted[i] <= left; i++) {
      if (i > start && sorted[i] === sorted[i - 1]) continue;
      path.push(sorted[i]);
      extend(i + 1, left - sorted[i]);
      path.pop();
    }
  }

  extend(0, target);
  return result;
}
