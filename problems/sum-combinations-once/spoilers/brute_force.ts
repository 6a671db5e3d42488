/** Takes or leaves every item, and drops the repeats afterwards. O(2^n) choices. */
export function combinationSum2(candidates: number[], target: number): number[][] {
  if (candidates.length > 16) throw new RangeError("Too large for the brute force");
  const found = new Map<string, number[]>();

  function choose(i: number, taken: number[], sum: number): void {
    if (sum === target) found.set(taken.toSorted((a, b) => a - b).join(), taken);
    if (sum >= target || i === candidates.length) return;
    choose(i + 1, [...taken, candidates[i]], sum + candidates[i]);
    choose(i + 1, taken, sum);
  }

  choose(0, [], 0);
  return [...found.values()];
}
