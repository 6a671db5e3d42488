/** Tries every run of bars, and keeps its lowest as it grows. O(n²) time. */
export function largestRectangleArea(heights: number[]): number {
  if (heights.length > 5000) throw new RangeError("Too large for the brute force");
  let best = 0;
  for (let left = 0; left < heights.length; left++) {
    let lowest = Infinity;
    for (let right = left; right < heights.length; right++) {
      lowest = Math.min(lowest, heights[right]);
      best = Math.max(best, lowest * (right - left + 1));
    }
  }
  return best;
}
