import { times } from "@shared/authoring/lists.ts";
import { wrap } from "@shared/authoring/scene.ts";
import { count, oneLine } from "@shared/authoring/text/text.ts";
import { stats } from "../../actions/stats.ts";
import { dayOf } from "../../catalogue/assignments.ts";
import type { Mock } from "../../practice/preparation.ts";
import type { Days, Recurring } from "../../practice/stats.ts";
import { duration } from "../../system/amounts.ts";
import { KATA } from "../../system/paths.ts";
import { bold, dim, green, print, screenSize } from "../../system/terminal.ts";
import { trackLines } from "../track_text.ts";

const WEEKS_SHOWN = 4, MISTAKES_SHOWN = 5, MOCKS_SHOWN = 5;

function dayLines({ dates, streak, longestStreak }: Days): string[] {
  if (dates.length === 0) return [`No days yet. To begin: ${KATA} start`];
  const marks = times(7 * WEEKS_SHOWN, (ago) => {
    const day = new Date();
    day.setDate(day.getDate() - ago);
    return (ago % 7 === 6 ? " " : "") + (dates.includes(dayOf(day)) ? green("■") : dim("·"));
  }).reverse();
  return [
    `${bold(count(dates.length, "day"))} practised since ${
      dates[0]
    }. Streak: ${streak}, and ${longestStreak} at best.`,
    ` ${marks.join("")}  ${dim(`the last ${WEEKS_SHOWN} weeks, up to today`)}`,
  ];
}

function mistakeLines({ what, katas, rounds, times }: Recurring): string[] {
  return [
    `  ${oneLine(katas.join(", "), 40)}  ${dim(`${times} times, in ${count(rounds, "round")}`)}`,
    ...wrap(oneLine(what, 400), screenSize().columns - 4).map((line) => `    ${line}`),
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

export function run({ json }: { json?: boolean }): void {
  const all = stats(), { tracks, days, mistakes, verdicts, mocks } = all;
  if (json) return print(JSON.stringify(all));
  const [passed, total] = (["passed", "total"] as const)
    .map((field) => tracks.reduce((sum, track) => sum + track[field], 0));
  const mocksPassed = mocks.filter(({ verdict }) => verdict === "accepted").length;
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", bold(title), ...lines] : [];
  print(
    bold(`${passed} of ${total} katas passed`),
    ...trackLines(tracks),
    "",
    ...dayLines(days),
    ...section(
      "Mistakes that keep coming back",
      mistakes.slice(0, MISTAKES_SHOWN).flatMap(mistakeLines),
    ),
    ...section("How attempts fail", verdicts.map(verdictLine)),
    ...section(
      `Mock interviews: ${mocksPassed} of ${mocks.length} accepted`,
      mocks.slice(-MOCKS_SHOWN).map(mockLine),
    ),
  );
}
