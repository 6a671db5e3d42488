/** One round's verdicts and hints, as lines for a person. */
import { oneLine } from "@shared/authoring/text/text.ts";
import type { LogEntry } from "../practice/log.ts";
import { duration } from "../system/amounts.ts";
import { dim, screenSize } from "../system/terminal.ts";

/** Local time, as 2027-01-31 09:30. Swedish dates are in that order. */
export const minuteOf = (time: string | number | Date): string =>
  new Date(time).toLocaleString("sv").slice(0, 16);

/** Each line has the time since the round began. The same event many times in a row is one line. */
export function timeline(events: LogEntry[]): string[] {
  const hasLanguages = new Set(events.flatMap(({ language }) => language ?? [])).size > 1;
  const runs: { at: string; what: string; mistake?: string; times: number }[] = [];
  let hints = 0;
  for (const { at, event, language, mistake } of events.filter(({ event }) => event !== "start")) {
    const what = event === "hint"
      ? `hint ${++hints}`
      : event + (hasLanguages && language ? ` in ${language}` : "");
    const last = runs.at(-1);
    if (last?.what === what && last.mistake === mistake) last.times++;
    else runs.push({ at, what, mistake, times: 1 });
  }
  return runs.map(({ at, what, mistake, times }) => {
    const seconds = Math.max(1, Math.round((Date.parse(at) - Date.parse(events[0].at)) / 1000));
    const start = `${duration(1000 * seconds).padStart(8)}  ${oneLine(what, 40)}${
      times > 1 ? ` ×${times}` : ""
    }`;
    const room = Math.max(20, screenSize().columns - start.length - 3);
    return mistake ? `${start}  ${dim(oneLine(mistake, room))}` : start;
  });
}
