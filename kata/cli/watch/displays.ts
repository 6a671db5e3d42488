/** How watch mode shows a run: one screen on a terminal, or a plain log without one. */
import type { Judged } from "../../actions/common/judging.ts";
import type { Report } from "../../judge/report.ts";
import type { TestRun } from "../../languages/language.ts";
import { onExit } from "../../system/exit.ts";
import { bold, dim, flattened, print, screenSize, write } from "../../system/terminal.ts";
import { failureLines, testsHeadline } from "../own_tests_text.ts";
import { details, field, pasteLines, sceneLines } from "../report_text.ts";
import { adviceLines, headline, verdictHeadline } from "../verdict_text.ts";

/** What is known of a run so far. */
export interface View {
  id: string;
  /** The attempt's path, or the command. */
  label: string;
  number: number;
  /** How many katas are passed. */
  summary: string;
  /** What is going on, until the verdict. */
  activity?: string;
  /** The first failure, until it is shrunk. */
  failure?: Report;
  judged?: Judged;
  typeErrors?: string;
  tests?: TestRun;
  notes?: string[];
  /** A hint or the statement, in place of the report. */
  panel?: string[];
  isDone?: boolean;
}

/** Shows a view that has just had this change. Returns the lines of its panel that did not fit. */
export type Display = (view: View, change: Partial<View>) => string[];

const KEYS = "q quit  h hint  s statement  t trace  r rerun  n next kata";

// deno-lint-ignore no-control-regex
const CODE_OR_CHARACTER = /(\x1b\[[\d;]*m)|[^]/gu;

/** A line cut to the screen's width, keeping its colour codes, which take no room. */
function clipped(line: string, room: number): string {
  return line.replace(CODE_OR_CHARACTER, (letter, code) => code ?? (room-- > 0 ? letter : ""));
}

function reportLines({ judged, failure, typeErrors, tests, notes }: View, room: number): string[] {
  const { rows, columns } = screenSize(), report = judged?.report ?? failure;
  const red = failureLines(tests?.failures ?? [], 1, Math.max(2, Math.floor(rows / 5)));
  const types = field("types", typeErrors, Math.max(2, rows >> 2));
  const checks = flattened([red, types].map((part) => part.length > 0 && ["", part]));
  const lines = flattened([
    report && details(report, judged?.file, Math.max(2, (room - checks.length - 4) >> 1)),
    notes?.map((note) => note.split("\n")),
    judged && adviceLines(judged),
    checks,
  ]);
  // The picture and the test to paste come last, and only whole.
  const isNarrow = judged?.test?.split("\n").every((line) => line.length <= columns);
  for (const part of judged ? [sceneLines(judged), isNarrow ? pasteLines(judged) : []] : []) {
    if (lines.length + part.length <= room) lines.push(...part);
  }
  return lines;
}

function draw(view: View): string[] {
  const { id, label, number, summary, judged, failure, tests, activity, panel } = view;
  const top = flattened([
    `${bold(id)}  ${label}  ${dim(`run ${number} · ${summary}`)}`,
    "",
    judged ? verdictHeadline(judged) : failure && headline(failure),
    tests && testsHeadline(tests),
    activity && dim(`${activity}…`),
    "",
  ]);
  const { rows, columns } = screenSize(), room = rows - top.length - 1;
  const all = [...top, ...panel ?? reportLines(view, room)], rest = panel?.slice(room) ?? [];
  const lines = Array.from({ length: rows - 1 }, (_, i) => all[i] ?? "");
  lines.push(dim(rest.length > 0 ? "q quit  s more  r back" : KEYS));
  const screen = lines.map((line) => `\x1b[2K${clipped(line, columns)}`).join("\r\n");
  write(Deno.stdout, `\x1b[H${screen}`);
  return rest;
}

/** The terminal's other screen, with no cursor and no wrapping. Any exit puts everything back. */
export function takeScreen(): Display {
  onExit(() => write(Deno.stdout, "\x1b[?7h\x1b[?25h\x1b[?1049l"));
  write(Deno.stdout, "\x1b[?1049h\x1b[?25l\x1b[?7l");
  return draw;
}

/** Each fact once, as it becomes known. */
export const log: Display = (view, { number, failure, judged, tests, ...change }) => {
  print(
    number !== undefined && `Run ${number}: ${view.label}`,
    failure && headline(failure),
    judged && !view.failure && verdictHeadline(judged),
    judged && [details(judged.report, judged.file), pasteLines(judged), adviceLines(judged)],
    tests && [testsHeadline(tests), failureLines(tests.failures)],
    change.panel,
    change.notes?.at(-1),
    change.isDone && "Waiting for a save.",
    field("types", change.typeErrors, 20),
  );
  return [];
};
