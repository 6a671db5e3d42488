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
/** A curve is read over this many of its last points. */
export const STEEP_POINTS = 4;
/** Against the steps, an extra factor of n has a power of 1, and a log factor has about 0.1. */
const STEEP_POWER = 0.5, LEAST_RISE = 1.2;

export const msPerStep = ({ ms, steps }: Point): number => ms / steps;

/** The power of n by which `value` rises from one point to another. */
function power(from: Point, to: Point, value: (point: Point) => number): number {
  return Math.log(value(to) / value(from)) / Math.log(to.n / from.n);
}

/** Whether the time of a step rises steeply from one point to another. */
export function rises(from: Point, to: Point): boolean {
  return power(from, to, msPerStep) >= STEEP_POWER && msPerStep(to) >= LEAST_RISE * msPerStep(from);
}

/**
 * Whether the time has kept rising faster than the steps. A full cache makes one or two jumps, so it
 * takes three among the last five. One size may be out of line, where its input was a lucky one.
 */
export function isSteep(curve: Point[]): boolean {
  const points = curve.slice(-6), last = points.at(-1)!;
  const jumps = points.filter((point, i) => i > 0 && rises(points[i - 1], point));
  return jumps.length >= 3 && rises(points.at(-3)!, last) && rises(points.at(-STEEP_POINTS)!, last);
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
