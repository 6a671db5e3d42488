/** Searches both sides of each bar for the highest wall. O(n²) time. */
export function trap(height: number[]): number {
  if (height.length > 2000) throw new RangeError("Too large for the brute force");
  let water = 0;
  for (let i = 0; i < height.length; i++) {
    const left = Math.max(...height.slice(0, i + 1)), right = Math.max(...height.slice(i));
    water += Math.min(left, right) - height[i];
  }
  return water;
}
