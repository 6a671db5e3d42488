import { listKatas, type ListRequest } from "../../actions/list.ts";
import { dayOf } from "../../catalogue/assignments.ts";
import { whenDue } from "../../practice/record.ts";
import { byTrack, owedToGroup, type Standing, trackProgress } from "../../practice/standing.ts";
import { duration } from "../../system/amounts.ts";
import { KATA } from "../../system/paths.ts";
import { bold, type Lines, print } from "../../system/terminal.ts";
import { table } from "../layout.ts";
import { trackLines } from "../track_text.ts";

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
function rows(katas: Standing[]): Lines {
  const used = Object.entries(COLUMNS).filter(([, cell]) => katas.some(cell));
  const tracks = [...byTrack(katas)], inOrder = tracks.flatMap(([, members]) => members);
  const cells = inOrder.map((kata) => used.map(([, cell]) => cell(kata)));
  const [heading, ...lines] = table([used.map(([name]) => name), ...cells]);
  return [heading, tracks.map(([name, members]) => [bold(name), lines.splice(0, members.length)])];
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

function nextStep(kata: Standing): string {
  return `${KATA} ${kata.passedAt ? "reset" : kata.state === "new" ? "start" : "watch"} ${kata.id}`;
}

export function command(request: ListRequest & { all?: boolean; json?: boolean }): void {
  const { katas, next, begun, missing } = listKatas(request);
  if (request.json) {
    const problems = katas.map(({ passedSources: _a, beforePass: _b, unchecked: _c, ...kata }) => (
      { verdict: null, bestGrade: null, ...kata }
    ));
    return print(JSON.stringify({ problems, next: next?.id ?? null }));
  }
  const isBrief = request.track === undefined && !request.all && Deno.stdout.isTerminal();
  // Only a count, since naming their tracks would give away their patterns.
  const due = katas.filter(({ state }) => state === "due").length;
  print(
    isBrief ? trackLines(trackProgress(katas)) : rows(katas),
    "",
    missing.map((number) => `LeetCode ${number} is in this set, but not in the course.`),
    groupLines(katas),
    next
      ? `Next: ${nextStep(next)}${due > 0 ? `  (${due} due to be done again)` : ""}`
      : `Nothing is due. To bring a problem: ${KATA} import`,
    begun && begun !== next && `Or:   ${nextStep(begun)}`,
    `More: ${KATA} ${isBrief ? "list <track>, list --all, " : ""}learn, plan, mock or --help`,
  );
}
