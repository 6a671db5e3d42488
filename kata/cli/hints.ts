/** Hints, one at a time. */
import { hintsOf } from "../catalogue/problems.ts";
import { recordHelp } from "../practice/rounds.ts";
import { bold } from "../system/terminal.ts";
import { markdown } from "./layout.ts";

export function hintLines(id: string, number: number): string[] {
  const hints = hintsOf(id);
  return [bold(`Hint ${number} of ${hints.length}`), ...markdown(hints[number - 1])];
}

/** Counts one more hint as seen, and returns its number. After the last, it is the last again. */
export function takeHint(id: string): number {
  const total = hintsOf(id).length;
  return recordHelp(
    id,
    "hint",
    (record) => ({ ...record, hints: Math.min(record.hints + 1, total) }),
  )
    .hints;
}
