/** Counts the cars that catch no car ahead, comparing times as exact fractions. O(n²) time. */
export function carFleet(target: number, position: number[], speed: number[]): number {
  if (position.length > 3000) throw new RangeError("Too large for the brute force");
  const catches = (car: number, other: number): boolean =>
    position[other] > position[car] &&
    (target - position[car]) * speed[other] <= (target - position[other]) * speed[car];
  return position.filter((_, car) => !position.some((_, other) => catches(car, other))).length;
}
