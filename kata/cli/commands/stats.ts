import { times } from "@shared/authoring/lists.ts";
import { count, oneLine } from "@shared/authoring/text/text.ts";
import { type Days, type Recurring, stats } from "../../actions/stats.ts";
import { dayOf } from "../../catalogue/assignments.ts";
import type { Mock } from "../../practice/preparation.ts";
import { duration } from "../../system/amounts.ts";
import { KATA } from "../../system/paths.ts";
import { bold, dim, green, type Lines, print } from "../../system/terminal.ts";
import { indented } from "../layout.ts";
import { trackLines } from "../track_text.ts";

const WEEKS_SHOWN = 4, MISTAKES_SHOWN = 5, MOCKS_SHOWN = 5;

function dayLines({ dates, streak, longestStreak }: Days): string[] {
  if (dates.length === 0) return [`No days yet. To begin: ${KATA} start`];
  const marks = times(7 * WEEKS_SHOWN, (ago) => {
    const day = new Date();
    day.setDate(day.getDate() - ago);
    return (ago % 7 === 6 ? " " : "") + (dates.includes(dayOf(day)) ? green("■") : dim("·"));
  }).reverse();
  const days = bold(count(dates.length, "day"));
  return [
    `${days} practised since ${dates[0]}. Streak: ${streak}, and ${longestStreak} at best.`,
    ` ${marks.join("")}  ${dim(`the last ${WEEKS_SHOWN} weeks, up to today`)}`,
  ];
}

function mistakeLines({ what, katas, rounds, times }: Recurring): string[] {
  return [
    `  ${oneLine(katas.join(", "), 40)}  ${dim(`${times} times, in ${count(rounds, "round")}`)}`,
    ...indented(oneLine(what, 400), 4),
  ];
}

function verdictLine({ what, katas, times }: Recurring): string {
  return `  ${oneLine(what, 20).padEnd(14)} ${times} times, in ${count(katas.length, "kata")}`;
}

function mockLine({ id, startedAt, endedAt, minutes, verdict }: Mock): string {
  const taken = `${duration(Date.parse(endedAt!) - Date.parse(startedAt))} of ${minutes} min`;
  const result = (verdict ?? "not judged").padEnd(14);
  return `  ${dayOf(new Date(startedAt))}  ${id.padEnd(26)} ${result} ${taken}`;
}

export function command({ json }: { json?: boolean }): void {
  const all = stats(), { tracks, days, mistakes, verdicts, mocks } = all;
  if (json) return print(JSON.stringify(all));
  const [passed, total] = (["passed", "total"] as const)
    .map((field) => tracks.reduce((sum, track) => sum + track[field], 0));
  const accepted = mocks.filter(({ verdict }) => verdict === "accepted").length;
  const mockTitle = `Mock interviews: ${accepted} of ${mocks.length} accepted`;
  const section = (title: string, lines: Lines[]): Lines =>
    lines.length > 0 && ["", bold(title), lines];
  print(
    bold(`${passed} of ${total} katas passed`),
    trackLines(tracks),
    "",
    dayLines(days),
    section("Mistakes that keep coming back", mistakes.slice(0, MISTAKES_SHOWN).map(mistakeLines)),
    section("How attempts fail", verdicts.map(verdictLine)),
    section(mockTitle, mocks.slice(-MOCKS_SHOWN).map(mockLine)),
  );
}
