/** From the front, a car leads a new fleet if it arrives after the fleet ahead. O(n log n) time. */
export function carFleet(target: number, position: number[], speed: number[]): number {
  const cars = position.map((start, i) => ({ start, time: (target - start) / speed[i] }));
  cars.sort((a, b) => b.start - a.start);
  let fleets = 0, latest = 0;
  for (const { time } of cars) {
    if (time > latest) {
      fleets++;
      latest = time;
    }
  }
  return fleets;
}
