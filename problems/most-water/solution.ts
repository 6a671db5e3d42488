/**
 * Start with the widest pair. The lower end can do no better with any nearer partner, so move that
 * pointer inwards. O(n) time, O(1) space.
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
