/** A monotonic stack of the days that still wait. A warmer day answers those on top. O(n) time. */
export function dailyTemperatures(temperatures: number[]): number[] {
  const waits = temperatures.map(() => 0), stack: number[] = [];
  for (const [day, temperature] of temperatures.entries()) {
    while (stack.length > 0 && temperatures[stack.at(-1)!] < temperature) {
      const earlier = stack.pop()!;
      waits[earlier] = day - earlier;
    }
    stack.push(day);
  }
  return waits;
}
