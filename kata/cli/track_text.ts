/** Progress through the tracks, as bars. */
import { byTrack, hasEverPassed, type Standing } from "../practice/standing.ts";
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
export function trackLines(all: Standing[]): string[] {
  const tracks = [...byTrack(all)], width = Math.max(...tracks.map(([name]) => name.length));
  return tracks.map(([name, katas], i) => {
    const left = katas.filter((kata) => !hasEverPassed(kata)), done = katas.length - left.length;
    const due = katas.filter(({ state }) => state === "due").length;
    const notes = [left[0]?.id, due > 0 && `${due} due`].filter(Boolean).join(", ");
    const score = `${done}/${katas.length}`.padStart(5);
    return `${String(i + 1).padStart(2)}  ${bold(name.padEnd(width))}  ${
      bar(done, katas.length)
    } ${score}  ${dim(notes)}`.trimEnd();
  });
}
