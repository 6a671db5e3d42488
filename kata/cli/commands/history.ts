import { oneLine } from "@shared/authoring/text/text.ts";
import { history, type Round } from "../../actions/history.ts";
import { duration } from "../../system/amounts.ts";
import { KATA, shown } from "../../system/paths.ts";
import { bold, print } from "../../system/terminal.ts";
import { table } from "../layout.ts";
import { minuteOf, timeline } from "../timeline.ts";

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
  const rounds = history(id);
  if (json) {
    const listed = rounds.map((round) => ({ ...round, files: round.files.map(shown) }));
    return print(JSON.stringify({ rounds: listed }));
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
