/** Names the curve that some timings follow, or stays silent. */

export interface Point {
  n: number;
  ms: number;
}

/** Below this, a time is mostly the cost of the call. */
const NOISE_MS = 0.25, POINTS = 6, LEAST_POINTS = 4, GOOD_FIT = 0.97;
const POWERS = ["n log n", "n log n", "n²", "n³"];

/** The slope of the best line, and the share of the variance that it explains. */
function line(xs: number[], ys: number[]): { slope: number; fit: number } {
  const centred = (all: number[]): number[] =>
    all.map((one) => one - all.reduce((a, b) => a + b) / all.length);
  const dot = (a: number[], b: number[]): number => a.reduce((sum, one, i) => sum + one * b[i], 0);
  const x = centred(xs), y = centred(ys);
  return { slope: dot(x, y) / dot(x, x), fit: dot(x, y) ** 2 / (dot(x, x) * dot(y, y)) };
}

function powerLine(points: Point[]): { slope: number; fit: number } {
  return line(points.map(({ n }) => Math.log(n)), points.map(({ ms }) => Math.log(ms)));
}

/** 2 or 3 for such a power of n, Infinity for anything far steeper, and nothing if unsure. */
function powerOf(all: Point[]): number | undefined {
  const points = all.filter(({ ms }) => ms > NOISE_MS).slice(-POINTS);
  if (points.length < 3) return undefined;
  const { slope, fit } = powerLine(points), power = Math.round(slope);
  if (slope > 5 && fit > 0.9) return Infinity;
  const isClear = points.length >= LEAST_POINTS && fit > GOOD_FIT && Math.abs(slope - power) < 0.35;
  return isClear && (power === 2 || power === 3) ? power : undefined;
}

/** The lowest power that the times stay under. A fast solution is too noisy for an exact fit. */
function ceilingOf(points: Point[]): number {
  return points.length < LEAST_POINTS
    ? Infinity
    : Math.max(1, Math.ceil(powerLine(points).slope - 0.4));
}

const curveOf = (power: number): string =>
  power === Infinity ? "exponential, or nearly" : `about ${POWERS[power]}`;

/** The solution's curve, and the other's if that is clearly lower. */
export function curvesOf(
  solution: Point[],
  other: Point[] = [],
): { own: string; lower?: string } | undefined {
  const power = powerOf(solution), enough = ceilingOf(other.slice(-POINTS));
  if (power === undefined) return undefined;
  return { own: curveOf(power), lower: enough < power ? POWERS[enough] : undefined };
}

/** "about n², where n log n is enough". */
export function growthOf(solution: Point[], reference: Point[] | undefined): string | undefined {
  const { own, lower } = curvesOf(solution, reference) ?? {};
  return lower ? `${own}, where ${lower} is enough` : own;
}
