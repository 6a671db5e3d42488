/** Times and ratios, as people read them. */

export function duration(ms: number): string {
  const rounded = (value: number): number => Number(value.toPrecision(3));
  if (ms < 1) return `${rounded(ms * 1000)} µs`;
  if (ms < 1000) return `${rounded(ms)} ms`;
  if (ms < 90_000) return `${rounded(ms / 1000)} s`;
  return ms < 5_400_000 ? `${Math.round(ms / 60_000)} min` : `${Math.round(ms / 3_600_000)} h`;
}

export function factor(ratio: number): string {
  return `${ratio >= 100 ? Math.round(ratio) : ratio.toFixed(ratio >= 10 ? 1 : 2)}×`;
}

/** Local time, as 2027-01-31 09:30. Swedish dates are in that order. */
export const minuteOf = (time: string | number | Date): string =>
  new Date(time).toLocaleString("sv").slice(0, 16);
