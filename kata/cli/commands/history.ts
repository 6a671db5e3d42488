import { oneLine } from "@shared/authoring/text/text.ts";
import { attemptIdOf } from "../../practice/attempt.ts";
import { type AttemptSummary, historyOf, summaryOf } from "../../practice/history.ts";
import { type LogEntry, logOf } from "../../practice/log.ts";
import { attemptLanguages, attemptPath } from "../../practice/places.ts";
import { readProgress, recordOf } from "../../practice/progress.ts";
import { duration } from "../../system/amounts.ts";
import { KATA, shown } from "../../system/paths.ts";
import { bold, print } from "../../system/terminal.ts";
import { table } from "../layout.ts";
import { minuteOf, timeline } from "../timeline.ts";

interface Round extends AttemptSummary {
  /** Null for the present one. */
  number: number | null;
  /** The solution's file first. */
  files: string[];
  events: LogEntry[];
}

function roundsOf(id: string): Round[] {
  const events = Map.groupBy(logOf(id), ({ attempt }) => attempt);
  const rounds = historyOf(id).map(({ file, others, language: _, ...old }): Round => ({
    ...old,
    files: [file, ...others],
    events: events.get(old.attempt!) ?? [],
  }));
  const files = attemptLanguages(id).map((language) => attemptPath(id, language));
  if (files.length === 0) return rounds;
  const { archivedAt: _, ...now } = summaryOf(recordOf(readProgress(), id), new Date());
  return [...rounds, { ...now, number: null, files, events: events.get(attemptIdOf(id)) ?? [] }];
}

/** The first release kept no summary, so its rounds have blanks. */
function row(
  { number, files, archivedAt, verdict, unchecked, takenMs, hints, assisted }: Round,
): string[] {
  const isBlank = number !== null && !archivedAt;
  const summary = [
    unchecked ? "unchecked" : verdict ?? (isBlank ? "" : "not judged"),
    typeof takenMs === "number" ? duration(Math.max(1, takenMs)) : "",
    `${hints ?? ""}${assisted ? ", saw a solution" : ""}`,
  ];
  return [
    String(number ?? "now"),
    number === null ? "" : minuteOf(archivedAt ?? Deno.statSync(files[0]).mtime ?? 0),
    ...summary.map((cell) => oneLine(String(cell), 30)),
    shown(files[0]) + (files.length > 1 ? ` and ${files.length - 1} more` : ""),
  ];
}

function story({ number, events }: Round): string[] {
  if (events.every(({ event }) => event === "start")) return [];
  const title = number === null ? "This round" : `Round ${number}`;
  return [`${bold(title)}, from ${minuteOf(events[0].at)}`, ...timeline(events), ""];
}

export function run(id: string, { json }: { json?: boolean }): void {
  const rounds = roundsOf(id);
  if (json) {
    return print(
      JSON.stringify({
        rounds: rounds.map((round) => ({ ...round, files: round.files.map(shown) })),
      }),
    );
  }
  const heading = ["number", "archived", "verdict", "time taken", "hints", "file"];
  print(
    ...rounds.length > 0 ? [...table([heading, ...rounds.map(row)], [0]), ""] : [],
    ...rounds.flatMap(story),
    rounds.some(({ number }) => number !== null)
      ? `To bring one back: ${KATA} restore ${id} <number>`
      : `There are no old attempts at ${id}. "${KATA} reset ${id}" makes one.`,
  );
}
