import { listKatas } from "../../actions/list.ts";
import { dayOf } from "../../catalogue/assignments.ts";
import {
  byTrack,
  owedToGroup,
  type Standing,
  trackProgress,
  whenDue,
} from "../../practice/standing.ts";
import { duration } from "../../system/amounts.ts";
import { KATA } from "../../system/paths.ts";
import { bold, print } from "../../system/terminal.ts";
import { table } from "../layout.ts";
import { trackLines } from "../track_text.ts";

const NEXT_VERB = {
  new: "start",
  started: "watch",
  unchecked: "watch",
  due: "reset",
  passed: "reset",
};
/** How many of the study group's open assignments are shown. */
const ASSIGNMENTS_SHOWN = 2;

const time = (ms: number | null): string => ms === null ? "" : duration(ms);

const COLUMNS: Record<string, (kata: Standing) => string> = {
  "  kata": ({ id }) => `  ${id}`,
  title: ({ title }) => title,
  difficulty: ({ difficulty }) => difficulty ?? "",
  state: ({ state }) => state,
  hints: ({ hints }) => hints > 0 ? String(hints) : "",
  "best time": ({ bestSolveMs }) => time(bestSolveMs),
  "best run": ({ bestRunMs }) => time(bestRunMs),
  "best grade": ({ bestGrade }) => bestGrade ? `${bestGrade.caught} of ${bestGrade.total}` : "",
  due: whenDue,
  "group's date": ({ assigned }) => assigned?.due ?? "",
};

/** One table, so that the columns line up, with a heading where each track begins. */
function rows(katas: Standing[]): string[] {
  const used = Object.entries(COLUMNS).filter(([, cell]) => katas.some(cell));
  const tracks = [...byTrack(katas)];
  const [heading, ...lines] = table([
    used.map(([name]) => name),
    ...tracks.flatMap(([, members]) => members).map((kata) => used.map(([, cell]) => cell(kata))),
  ]);
  return [
    heading,
    ...tracks.flatMap(([name, members]) => [bold(name), ...lines.splice(0, members.length)]),
  ];
}

/** The study group's assignments that still have katas to pass, soonest first. */
function groupLines(all: Standing[]): string[] {
  const sets = Map.groupBy(owedToGroup(all), ({ assigned }) => {
    const { name, due } = assigned!;
    return `${name}, ${due < dayOf(new Date()) ? "was due" : "due"} ${due}`;
  });
  return [...sets].slice(0, ASSIGNMENTS_SHOWN).map(([title, katas]) =>
    `${bold(title)}: ${katas.map(({ id }) => id).join(", ")}`
  );
}

export function run(
  track: string | undefined,
  options: { set?: string; all?: boolean; json?: boolean },
): void {
  const { katas, next, begun, missing } = listKatas({ track, set: options.set });
  if (options.json) {
    const problems = katas.map(({ passedSources: _a, beforePass: _b, unchecked: _c, ...kata }) => ({
      verdict: null,
      bestGrade: null,
      ...kata,
    }));
    return print(JSON.stringify({ problems, next: next?.id ?? null }));
  }
  const isBrief = track === undefined && !options.all && Deno.stdout.isTerminal();
  const command = ({ state, id }: Standing): string => `${KATA} ${NEXT_VERB[state]} ${id}`;
  // Only a count, since naming their tracks would give away their patterns.
  const due = katas.filter(({ state }) => state === "due").length;
  print(
    ...isBrief ? trackLines(trackProgress(katas)) : rows(katas),
    "",
    ...missing.map((number) => `LeetCode ${number} is in this set, but not in the course.`),
    ...groupLines(katas),
    next
      ? `Next: ${command(next)}${due > 0 ? `  (${due} due to be done again)` : ""}`
      : `Nothing is due. To bring a problem: ${KATA} import`,
    ...begun && begun !== next ? [`Or:   ${command(begun)}`] : [],
    `More: ${KATA} ${isBrief ? "list <track>, list --all, " : ""}learn, plan, mock or --help`,
  );
}
