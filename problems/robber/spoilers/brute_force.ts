/** Tries every box as the next one to empty. Exponential. */
export function rob(nums: number[]): number {
  if (nums.length > 18) throw new RangeError("Too many boxes for brute force");
  function bestFrom(first: number): number {
    let best = 0;
    for (let box = first; box < nums.length; box++) {
      best = Math.max(best, nums[box] + bestFrom(box + 2));
    }
    return best;
  }
  return bestFrom(0);
}
