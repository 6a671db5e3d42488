/**
 * Starts with the widest trough. Its shorter post can do no better with any nearer partner, so that
 * post is dropped, and the best pair not yet measured stays in between. O(n) time, O(1) space.
 */
export function maxArea(height: number[]): number {
  let left = 0, right = height.length - 1, best = 0;
  while (left < right) {
    best = Math.max(best, (right - left) * Math.min(height[left], height[right]));
    if (height[left] < height[right]) left++;
    else right--;
  }
  return best;
}
