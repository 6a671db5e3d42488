import { oneLine } from "@shared/authoring/text/text.ts";
import { history, type Round } from "../../actions/history.ts";
import type { LogEntry } from "../../practice/log.ts";
import { duration, minuteOf } from "../../system/amounts.ts";
import { KATA, shown } from "../../system/paths.ts";
import { bold, dim, print, screenSize } from "../../system/terminal.ts";
import { table } from "../layout.ts";

const HEADING = ["number", "archived", "verdict", "time taken", "hints", "file"];

/** The first release kept no summary, so its rounds have blanks. */
function row({ number, files, archivedAt, takenMs, ...round }: Round): string[] {
  const isBlank = number !== null && !archivedAt;
  const verdict = round.unchecked ? "unchecked" : round.verdict ?? (isBlank ? "" : "not judged");
  return [
    String(number ?? "now"),
    number === null ? "" : minuteOf(archivedAt ?? Deno.statSync(files[0]).mtime ?? 0),
    oneLine(String(verdict), 30),
    typeof takenMs === "number" ? duration(Math.max(1, takenMs)) : "",
    oneLine(`${round.hints ?? ""}${round.assisted ? ", saw a solution" : ""}`, 30),
    shown(files[0]) + (files.length > 1 ? ` and ${files.length - 1} more` : ""),
  ];
}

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
    const label = oneLine(what, 40) + (times > 1 ? ` ×${times}` : "");
    const start = `${duration(1000 * seconds).padStart(8)}  ${label}`;
    const room = Math.max(20, screenSize().columns - start.length - 3);
    return mistake ? `${start}  ${dim(oneLine(mistake, room))}` : start;
  });
}

function story({ number, events }: Round): string[] {
  if (events.every(({ event }) => event === "start")) return [];
  const title = number === null ? "This round" : `Round ${number}`;
  return [`${bold(title)}, from ${minuteOf(events[0].at)}`, ...timeline(events), ""];
}

export function command({ id, json }: { id: string; json?: boolean }): void {
  const rounds = history(id);
  const listed = rounds.map((round) => ({ ...round, files: round.files.map(shown) }));
  if (json) return print(JSON.stringify({ rounds: listed }));
  print(
    rounds.length > 0 && [table([HEADING, ...rounds.map(row)], [0]), ""],
    rounds.map(story),
    rounds.some(({ number }) => number !== null)
      ? `To bring one back: ${KATA} restore ${id} <number>`
      : `There are no old attempts at ${id}. "${KATA} reset ${id}" makes one.`,
  );
}
