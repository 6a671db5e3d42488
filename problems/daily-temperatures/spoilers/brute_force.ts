/** Looks ahead from every day. O(n²) time. */
export function dailyTemperatures(temperatures: number[]): number[] {
  if (temperatures.length > 5000) throw new RangeError("Too large for the brute force");
  return temperatures.map((temperature, day) => {
    for (let later = day + 1; later < temperatures.length; later++) {
      if (temperatures[later] > temperature) return later - day;
    }
    return 0;
  });
}
