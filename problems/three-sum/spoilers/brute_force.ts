/** Tries every three places, and keeps one triple of each kind. O(n³). */
export function threeSum(nums: number[]): number[][] {
  if (nums.length > 120) throw new RangeError("Too many for brute force");
  const triples = new Map<string, number[]>();
  for (let i = 0; i < nums.length; i++) {
    for (let j = 0; j < i; j++) {
      for (let k = 0; k < j; k++) {
        if (nums[i] + nums[j] + nums[k] !== 0) continue;
        const triple = [nums[i], nums[j], nums[k]].sort((a, b) => a - b);
        triples.set(triple.join(), triple);
      }
    }
  }
  return [...triples.values()];
}
