/** Progress through the tracks, as bars. */
import type { TrackProgress } from "../practice/standing.ts";
import { bold, dim, green } from "../system/terminal.ts";

const BAR_WIDTH = 14;

function bar(done: number, total: number): string {
  // Only a finished track has a full bar, and only an untouched one has an empty bar.
  const full = done === total
    ? BAR_WIDTH
    : Math.min(BAR_WIDTH - 1, Math.ceil(BAR_WIDTH * done / total));
  return green("█".repeat(full)) + dim("░".repeat(BAR_WIDTH - full));
}

/** One line for each track: its number, its name, a bar, and the kata that comes next in it. */
export function trackLines(tracks: TrackProgress[]): string[] {
  const width = Math.max(...tracks.map(({ name }) => name.length));
  return tracks.map(({ name, passed, total, next }, i) => {
    const label = `${String(i + 1).padStart(2)}  ${bold(name.padEnd(width))}`;
    const score = `${passed}/${total}`.padStart(5);
    return `${label}  ${bar(passed, total)} ${score}  ${dim(next ?? "")}`.trimEnd();
  });
}
