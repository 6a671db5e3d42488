/**
 * A jump may be cut short, so the reachable indices have no gaps, and the farthest describes them
 * all. O(n) time, O(1) space.
 */
export function canJump(nums: number[]): boolean {
  let farthest = 0;
  for (const [i, jump] of nums.entries()) {
    if (i > farthest) return false;
    farthest = Math.max(farthest, i + jump);
  }
  return true;
}
