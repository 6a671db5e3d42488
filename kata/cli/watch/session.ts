/** Judges one kata's attempt again and again. A new run cancels the one before. */
import { join, toFileUrl } from "@std/path";
import { oneLine, printable } from "@shared/authoring/text/text.ts";
import type { Judged } from "../../actions/common/judging.ts";
import type { SubjectOptions } from "../../actions/common/subject.ts";
import { judgeSolution } from "../../actions/judge.ts";
import { statement } from "../../actions/statement.ts";
import { isGeneratorModule } from "../../catalogue/generators.ts";
import { folderOf } from "../../catalogue/problems.ts";
import type { Report } from "../../judge/report.ts";
import type { TestRun } from "../../languages/language.ts";
import { loadLanguage } from "../../languages/languages.ts";
import { attemptPath } from "../../practice/places.ts";
import { Cancelled, Untouched, UsageError } from "../../system/errors.ts";
import { exit } from "../../system/exit.ts";
import { isFile, textOf } from "../../system/files.ts";
import { later } from "../../system/lazy.ts";
import { shown } from "../../system/paths.ts";

export interface RunState {
  number: number;
  /** What is going on, until the verdict. */
  activity?: string;
  /** The first failure, until it is shrunk. */
  failure?: Report;
  judged?: Judged;
  /** Shown in place of a verdict while the starter is untouched. */
  statement?: string;
  /** Empty when the types are sound, and missing until they are checked. */
  typeErrors?: string;
  tests?: TestRun;
  notes: string[];
  isDone?: boolean;
}

type Update = (change: Partial<RunState>) => void;

export class Session {
  state: RunState = { number: 0, notes: [] };
  /** The attempt's path. Missing for a command. */
  readonly #file: string | undefined;
  readonly label: string;
  readonly #loaded: string;
  #current = new AbortController();
  #running: Promise<void> | undefined;

  constructor(
    readonly id: string,
    readonly options: SubjectOptions,
    readonly onChange: () => void,
  ) {
    this.#file = options.cmd === undefined ? attemptPath(id, options.lang) : undefined;
    this.label = this.#file ? shown(this.#file) : oneLine(options.cmd!, 60);
    this.#loaded = this.#declaration();
  }

  note(text: string): void {
    this.state.notes.push(text);
    this.onChange();
  }

  run(): void {
    this.#current.abort();
    const { signal } = this.#current = new AbortController();
    const state: RunState = this.state = { number: this.state.number + 1, notes: [] };
    const update: Update = (change) => {
      Object.assign(state, change);
      if (!signal.aborted) this.onChange();
    };
    if (this.#file && !isFile(this.#file)) {
      return update({
        notes: ["The attempt is missing. Waiting for it to come back."],
        isDone: true,
      });
    }
    if (this.#declaration() !== this.#loaded) {
      state.notes.push("The problem itself has changed. Quit and watch again to load it.");
    }
    this.#running = this.#judge(state, update, signal).catch(async (error) => {
      if (error instanceof Cancelled) return;
      if (!(error instanceof UsageError)) throw error;
      // No save can mend a mistyped command. One can mend a brute force that does not load.
      if (!this.#file && state.number === 1) return await exit(2, error);
      if (error instanceof Untouched) state.statement = await statement(this.id, this.options.lang);
      else state.notes = printable(error.message).split("\n");
    }).then(() => update({ activity: undefined, isDone: true }));
  }

  /** Writes a trace of the counterexample, and says where it is. */
  async trace(): Promise<string[]> {
    if (!this.#file) return ["A command cannot be traced."];
    const { traceLatest } = await later<typeof import("../commands/trace.ts")>(
      "../commands/trace.ts",
      import.meta,
    );
    const page = await traceLatest(this.id, this.#file, this.options);
    return ["Open this in a browser, to step through your code:", `  ${toFileUrl(page)}`];
  }

  async close(): Promise<void> {
    this.#current.abort();
    await this.#running;
  }

  /** A module cannot be loaded twice, so a change to these needs a new process. */
  #declaration(): string {
    const [problem, generator] = ["problem.ts", "generate.ts"]
      .map((name) => join(folderOf(this.id), name));
    return [problem, ...isGeneratorModule(generator) ? [generator] : []].map(textOf).join();
  }

  async #judge(state: RunState, update: Update, signal: AbortSignal): Promise<void> {
    const file = this.#file, language = file ? await loadLanguage(this.options.lang) : undefined;
    let drawnAt = 0;
    state.activity = "Judging";
    try {
      const { tests } = await judgeSolution({ ...this.options, id: this.id }, {
        signal,
        warn: (text) => state.notes.push(text),
        onProgress(stage, passed): void {
          if (Date.now() - drawnAt < 100) return;
          drawnAt = Date.now();
          update({ activity: `Judging: ${stage}, ${passed} passed` });
        },
        onFailure: (failure) => update({ failure, activity: "Looking for a smaller input" }),
        onVerdict(judged): void {
          update({ judged, activity: undefined });
          language?.warmUp?.();
          language?.typeErrors?.(file!, signal).then((typeErrors) => update({ typeErrors }));
        },
      });
      state.tests = tests;
    } finally {
      if (!signal.aborted) language?.warmUp?.(); // A process for the next save.
    }
  }
}
