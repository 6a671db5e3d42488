import { oneLine } from "@shared/authoring/text/text.ts";
import { dayOf } from "../../catalogue/assignments.ts";
import {
  byTrack,
  hasEverPassed,
  nextUp,
  type Standing,
  standings,
  unfinished,
  whenDue,
} from "../../practice/standing.ts";
import { duration } from "../../system/amounts.ts";
import { UsageError } from "../../system/errors.ts";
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
/** How many of the study group's open sets are shown. */
const SETS_SHOWN = 3;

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

/** By its number, its name, or a part of its name that no other has. */
function trackNamed(all: Standing[], typed: string): Standing[] {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, " ").trim();
  const tracks = [...byTrack(all)], wanted = plain(typed);
  const exact = tracks.filter(([name], i) => plain(name) === wanted || String(i + 1) === wanted);
  const found = exact.length > 0 ? exact : tracks.filter(([name]) => plain(name).includes(wanted));
  if (found.length === 1) return found[0][1];
  const names = tracks.flatMap((track, i) =>
    found.length === 0 || found.includes(track) ? [`\n  ${i + 1} ${track[0]}`] : []
  );
  throw new UsageError(
    `"${oneLine(typed, 60)}" names ${
      found.length === 0 ? "no" : "more than one"
    } track. Choose from:${names.join("")}`,
  );
}

/** The study group's sets that still have katas to pass, soonest first. */
function groupLines(all: Standing[]): string[] {
  const owed = all.filter((kata) => kata.assigned && !hasEverPassed(kata))
    .sort((a, b) => a.assigned!.due.localeCompare(b.assigned!.due));
  const sets = Map.groupBy(owed, ({ assigned }) => {
    const { name, due } = assigned!;
    return `${name}, ${due < dayOf(new Date()) ? "was due" : "due"} ${due}`;
  });
  return [...sets].slice(0, SETS_SHOWN).map(([title, katas]) =>
    `${bold(title)}: ${katas.map(({ id }) => id).join(", ")}`
  );
}

export function run(track: string | undefined, options: { all?: boolean; json?: boolean }): void {
  const all = standings(), katas = track === undefined ? all : trackNamed(all, track);
  const next = nextUp(katas), begun = unfinished(katas);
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
  print(
    ...isBrief ? trackLines(all) : rows(katas),
    "",
    ...groupLines(katas),
    next ? `Next: ${command(next)}` : `Nothing is due. To bring a problem: ${KATA} import`,
    ...(begun && begun !== next ? [`Or:   ${command(begun)}`] : []),
    ...isBrief ? [`More: ${KATA} list <track>, or list --all`] : [],
    `Help: ${KATA} --help`,
  );
}
