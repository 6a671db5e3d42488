/** The timings of a solution that is too slow, as a chart. */
import { grouped, oneLine } from "@shared/authoring/text/text.ts";
import type { Curve } from "../judge/report.ts";
import { duration } from "../system/amounts.ts";
import { dim, green, red, screenSize } from "../system/terminal.ts";
import { table } from "./layout.ts";

const LONGEST_BAR = 40;

/** A bar for each size. Its solid part is the time that the accepted growth would take. */
export function chartLines({ points, unit }: Curve): string[] {
  const width = Math.max(10, Math.min(LONGEST_BAR, screenSize().columns - 44));
  const longest = Math.max(...points.map(({ ms }) => ms));
  const cells = (ms: number): number => Math.max(1, Math.round(width * ms / longest));
  const [heading, ...rows] = table([
    [unit === "n" ? unit : `n (${oneLine(unit, 16)})`, "expected", "yours"],
    ...points.map(({ n, ms, expectedMs }) => [grouped(n), duration(expectedMs), duration(ms)]),
  ], [0, 1, 2]);
  const bars = points.map(({ ms, expectedMs }) => {
    const within = cells(Math.min(ms, expectedMs));
    return green("█".repeat(within)) + red("▒".repeat(cells(ms) - within));
  });
  return [`  ${dim(heading)}`, ...rows.map((row, i) => `  ${row}  ${bars[i]}`)];
}
