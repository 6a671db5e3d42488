/** How watch mode shows a session: one screen on a terminal, or a plain log without one. */
import { onExit } from "../../system/exit.ts";
import { failureLines, testsHeadline } from "../own_tests_text.ts";
import { details, field, headline } from "../report_text.ts";
import { adviceLines, pasteLines, sceneLines, verdictHeadline } from "../verdict_text.ts";
import { bold, dim, print, screenSize, write } from "../../system/terminal.ts";
import type { RunState, Session } from "./session.ts";

const KEYS = "q quit  h hint  s statement  t trace  r rerun  n next kata";

// deno-lint-ignore no-control-regex
const CODE_OR_CHARACTER = /(\x1b\[[\d;]*m)|[^]/gu;

/** A line cut to a width, keeping its colour codes, which take no room. */
function clipped(line: string, width: number): string {
  let room = width;
  return line.replace(
    CODE_OR_CHARACTER,
    (character, code) => code ?? (room-- > 0 ? character : ""),
  );
}

function headlines({ judged, failure }: RunState): string[] {
  return judged ? [verdictHeadline(judged)] : failure ? [headline(failure)] : [];
}

/** The terminal's other screen, with no cursor and no wrapping. Any exit puts everything back. */
export class Screen {
  constructor(readonly summary: () => string) {
    onExit(() => {
      write(Deno.stdout, "\x1b[?7h\x1b[?25h\x1b[?1049l");
    });
    write(Deno.stdout, "\x1b[?1049h\x1b[?25l\x1b[?7l");
  }

  /** `panel` is a hint or the statement. Returns how many of its lines fitted. */
  draw({ id, label, state }: Session, panel: string[]): number {
    const { judged, activity, typeErrors, tests, notes } = state, { rows, columns } = screenSize();
    const top = [
      `${bold(id)}  ${label}  ${dim(`run ${state.number} · ${this.summary()}`)}`,
      "",
      ...headlines(state),
      ...tests ? [testsHeadline(tests)] : [],
      ...activity ? [dim(`${activity}…`)] : [],
    ];
    const room = rows - top.length - 2;
    let body = panel;
    if (panel.length === 0) {
      const types = typeErrors ? ["", ...field("types", typeErrors, Math.max(2, rows >> 2))] : [];
      const red = failureLines(tests?.failures ?? [], 1, Math.max(2, Math.floor(rows / 5)));
      const report = judged?.report ?? state.failure;
      const height = Math.max(2, (room - types.length - red.length - 5) >> 1);
      body = [
        ...report ? details(report, judged?.file, height) : [],
        ...notes,
        ...judged ? adviceLines(judged) : [],
        ...red.length > 0 ? ["", ...red] : [],
        ...types,
      ];
      // The picture and the test to paste come last, and only whole.
      const isNarrow = judged?.test?.split("\n").every((line) => line.length <= columns);
      for (const part of judged ? [sceneLines(judged), isNarrow ? pasteLines(judged) : []] : []) {
        if (body.length + part.length <= room) body.push(...part);
      }
    }
    const lines = [...top, "", ...body.slice(0, room)];
    while (lines.length < rows - 1) lines.push("");
    lines.push(dim(panel.length > room ? "q quit  s more  r back" : KEYS));
    write(
      Deno.stdout,
      `\x1b[H${lines.map((line) => `\x1b[2K${clipped(line, columns)}`).join("\r\n")}`,
    );
    return Math.min(panel.length, room);
  }
}

/** Each fact once, as it becomes known. */
export class Log {
  #state: RunState | undefined;
  #said = new Set<string>();

  draw({ label, state }: Session, panel: string[]): number {
    if (state !== this.#state) [this.#state, this.#said] = [state, new Set()];
    const once = (key: string, lines: () => string[]): void => {
      if (this.#said.has(key)) return;
      this.#said.add(key);
      for (const line of lines()) print(line);
    };
    const { judged, failure, typeErrors, tests, notes, number, isDone } = state;
    once("run", () => [`Run ${number}: ${label}`]);
    if (judged ?? failure) once("headline", () => headlines(state));
    if (judged) {
      const { report, file } = judged;
      once("end", () => [...details(report, file), ...pasteLines(judged), ...adviceLines(judged)]);
    }
    if (tests) once("tests", () => [testsHeadline(tests), ...failureLines(tests.failures)]);
    if (panel.length > 0) once(panel.join(), () => panel);
    if (isDone) once("waiting", () => [...notes, "Waiting for a save."]);
    if (typeErrors) once("types", () => field("types", typeErrors, 20));
    return panel.length;
  }
}
