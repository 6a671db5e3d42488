import { times } from "@shared/authoring/lists.ts";
import { wrap } from "@shared/authoring/scene.ts";
import { count, oneLine } from "@shared/authoring/text/text.ts";
import { dayOf } from "../../catalogue/assignments.ts";
import { historyOf } from "../../practice/history.ts";
import { logOf } from "../../practice/log.ts";
import { byTrack, hasEverPassed, standings } from "../../practice/standing.ts";
import {
  type Days,
  daysPractised,
  failureOf,
  type Recurring,
  recurring,
} from "../../practice/stats.ts";
import { KATA } from "../../system/paths.ts";
import { bold, dim, green, print, screenSize } from "../../system/terminal.ts";
import { trackLines } from "../track_text.ts";

const WEEKS_SHOWN = 4, MISTAKES_SHOWN = 5;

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

export function run({ json }: { json?: boolean }): void {
  const all = standings();
  const events = all.flatMap(({ id }) => logOf(id).map((entry) => ({ ...entry, id })));
  // Practice from before there was a log has only these times.
  const milestones = all.flatMap((
    { id, startedAt, passedAt },
  ) => [startedAt, passedAt, ...historyOf(id).map(({ archivedAt }) => archivedAt)])
    .filter((time): time is string => typeof time === "string" && !isNaN(Date.parse(time)));
  const days = daysPractised([...events.map(({ at }) => at), ...milestones], new Date());
  const mistakes = recurring(events, ({ mistake }) => mistake),
    verdicts = recurring(events, failureOf);
  if (json) {
    const tracks = [...byTrack(all)].map(([name, katas]) => ({
      name,
      passed: katas.filter(hasEverPassed).length,
      total: katas.length,
    }));
    return print(JSON.stringify({ tracks, days, mistakes, verdicts }));
  }
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", bold(title), ...lines] : [];
  print(
    bold(`${all.filter(hasEverPassed).length} of ${all.length} katas passed`),
    ...trackLines(all),
    "",
    ...dayLines(days),
    ...section(
      "Mistakes that keep coming back",
      mistakes.slice(0, MISTAKES_SHOWN).flatMap(mistakeLines),
    ),
    ...section("How attempts fail", verdicts.map(verdictLine)),
  );
}
