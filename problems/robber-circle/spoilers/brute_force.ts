/** Tries every set of pots with no neighbours in it. Exponential. */
export function rob(nums: number[]): number {
  if (nums.length > 18) throw new RangeError("Too many pots for brute force");
  function bestFrom(next: number, tookFirst: boolean): number {
    let best = 0;
    for (let pot = next; pot < nums.length - (tookFirst ? 1 : 0); pot++) {
      best = Math.max(best, nums[pot] + bestFrom(pot + 2, tookFirst || pot === 0));
    }
    return best;
  }
  return bestFrom(0, false);
}
