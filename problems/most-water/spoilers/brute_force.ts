/** Measures every pair of posts. O(n²). */
export function maxArea(height: number[]): number {
  if (height.length > 3000) throw new RangeError("Too many for brute force");
  let best = 0;
  for (let right = 0; right < height.length; right++) {
    for (let left = 0; left < right; left++) {
      best = Math.max(best, (right - left) * Math.min(height[left], height[right]));
    }
  }
  return best;
}
