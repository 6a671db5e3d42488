/** Builds the selections for every total from those for smaller ones, and weeds out the repeats. */
export function combinationSum(candidates: number[], target: number): number[][] {
  const ways: number[][][] = [[[]]];
  for (let sum = 1; sum <= target; sum++) {
    const all = candidates.flatMap((value) =>
      (ways[sum - value] ?? []).map((rest) => [...rest, value].sort((a, b) => a - b))
    );
    ways[sum] = [...new Map(all.map((way) => [way.join(), way])).values()];
  }
  return ways[target];
}
