/** What a series of timings at rising sizes shows. Only ratios count, so the machine does not. */

export interface Point {
  n: number;
  ms: number;
  /** The work that the accepted time allows on the input that was timed. */
  steps: number;
}

/**
 * The time of a step must rise this many times over. Log factors, caches and branch prediction
 * together can make it rise several times in a right solution.
 */
export const CLEAR_RISE = 12;
/** It must also have risen at each of the last sizes. A full cache makes one jump, and no more. */
export const STEEP_POINTS = 4;
const STEEP_POWER = 0.5, LEAST_RISE = 1.2;

export const msPerStep = ({ ms, steps }: Point): number => ms / steps;

/** The power of n by which `value` rises from one point to another. */
function power(from: Point, to: Point, value: (point: Point) => number): number {
  return Math.log(value(to) / value(from)) / Math.log(to.n / from.n);
}

/** Whether the time has kept rising faster than the steps, up to the last point. */
export function isSteep(curve: Point[]): boolean {
  const points = curve.slice(-STEEP_POINTS);
  return points.length === STEEP_POINTS &&
    points.slice(1).every((point, i) =>
      power(points[i], point, msPerStep) >= STEEP_POWER &&
      msPerStep(point) >= LEAST_RISE * msPerStep(points[i])
    );
}

/** The power of n that the time follows over the last `count` points. */
export function powerOf(curve: Point[], count: number = STEEP_POINTS): number {
  const points = curve.slice(-count);
  return power(points[0], points.at(-1)!, ({ ms }) => ms);
}

const POWER_NAMES = ["log n or less", "n", "n²", "n³", "n⁴"];

/** "about n²", for a power near 2. */
export function growthName(power: number): string {
  const name = POWER_NAMES[Math.max(0, Math.round(power))];
  if (name === undefined) return "exponential, or nearly";
  return power < 0.5 ? name : `about ${name}`;
}
