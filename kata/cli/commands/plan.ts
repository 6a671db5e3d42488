import { count } from "@shared/authoring/text/text.ts";
import {
  dropPlan,
  makePlan,
  type PlanStatus,
  planStatus,
  type PlanTerms,
} from "../../actions/plan.ts";
import { dayOf } from "../../catalogue/assignments.ts";
import type { Task } from "../../practice/schedule.ts";
import { duration } from "../../system/amounts.ts";
import { KATA } from "../../system/paths.ts";
import { bold, dim, green, type Lines, print, yellow } from "../../system/terminal.ts";
import { markdown } from "../layout.ts";

type Request = PlanTerms & { all?: boolean; drop?: boolean; json?: boolean };

/** How many of the later katas are named, without `--all`. */
const LATER_SHOWN = 5;
const HOW_TO_PLAN = `${KATA} plan --until <date> --hours <a week>`;

const taskLine = (mark: string) => ({ id, isRedo, minutes }: Task): string =>
  `  ${mark} ${id.padEnd(26)} ${dim(`${isRedo ? "redo, " : ""}about ${minutes} min`)}`;

function courseLine({ isOnCourse, behindMinutes, dropped }: PlanStatus): string {
  if (isOnCourse) return green("On course.");
  const behind = yellow(`Behind by about ${duration(60_000 * behindMinutes)}.`);
  return `${behind} To make room, the plan has dropped its ${count(dropped, "least useful kata")}.`;
}

function lines(status: PlanStatus, all: boolean): Lines {
  const { until, hours, set, daysLeft, done, today, later, weakPatterns } = status;
  const [passed, left] = [done, [...today, ...later]]
    .map((tasks) => tasks.filter(({ isRedo }) => !isRedo).length);
  const end = `The plan ended on ${until}, with ${count(passed, "kata")} passed.`;
  if (daysLeft === 0) return `${end} For another: ${HOW_TO_PLAN}`;
  const named = later.slice(0, all ? Infinity : LATER_SHOWN).map(({ id }) => id);
  const rest = later.length > named.length ? `, and ${later.length - named.length} more` : "";
  return [
    bold(`${count(hours, "hour")} a week until ${until}${set ? `, from ${set}` : ""}`),
    `${passed} of ${count(passed + left, "kata")} passed, and ${count(daysLeft, "day")} left.`,
    courseLine(status),
    weakPatterns.length > 0 &&
    markdown(`It favours what you found hard: ${weakPatterns.join(", ")}.`),
    "",
    bold(today.length > 0 ? "Today" : "Nothing more is planned for today"),
    done.filter(({ day }) => day === dayOf(new Date())).map(taskLine(green("✓"))),
    today.map(taskLine("·")),
    later.length > 0 && ["", markdown(`Then: ${named.join(", ")}${rest}.`)],
    "",
    `Next: ${KATA} start`,
  ];
}

export function command({ all = false, drop, json, ...terms }: Request): void {
  if (drop) dropPlan();
  else if (Object.keys(terms).length > 0) makePlan(terms);
  const status = planStatus();
  if (json) return print(JSON.stringify({ plan: status ?? null }));
  print(status ? lines(status, all) : `You have no plan. To make one: ${HOW_TO_PLAN}`);
}
