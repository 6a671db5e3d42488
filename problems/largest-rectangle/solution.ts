/** A monotonic stack of rising bars. A lower bar ends the rectangles that it pops. O(n) time. */
export function largestRectangleArea(heights: number[]): number {
  const stack: { start: number; height: number }[] = [];
  let best = 0;
  // A last bar of height 0 ends all that are left.
  for (const [i, height] of [...heights, 0].entries()) {
    let start = i;
    while (stack.length > 0 && stack.at(-1)!.height > height) {
      const bar = stack.pop()!;
      best = Math.max(best, bar.height * (i - bar.start));
      start = bar.start;
    }
    stack.push({ start, height });
  }
  return best;
}
