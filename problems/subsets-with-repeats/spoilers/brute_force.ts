/** Makes the subset of every bit mask, and drops the repeats. */
export function subsetsWithDup(nums: number[]): number[][] {
  const found = new Map<string, number[]>();
  for (let mask = 0; mask < 1 << nums.length; mask++) {
    const subset = nums.filter((_, i) => mask >> i & 1).sort((a, b) => a - b);
    found.set(subset.join(","), subset);
  }
  return [...found.values()];
}
