/** Judges one kata's attempt again and again. A new run cancels the one before. */
import { join, toFileUrl } from "@std/path";
import type { Picture } from "@shared/authoring/scene.ts";
import { oneLine, printable } from "@shared/authoring/text/text.ts";
import { isGeneratorModule } from "../../catalogue/generators.ts";
import type { LoadedProblem } from "../../catalogue/problems.ts";
import type { Report } from "../../judge/report.ts";
import type { LanguageInfo, TestRun } from "../../languages/language.ts";
import { attemptPath } from "../../practice/places.ts";
import type { Runner } from "../../runners/runner.ts";
import { Cancelled, UsageError } from "../../system/errors.ts";
import { exit } from "../../system/exit.ts";
import { isFile, textOf } from "../../system/files.ts";
import { later } from "../../system/lazy.ts";
import { shown } from "../../system/paths.ts";
import { judgeAndRecord } from "../judging.ts";
import { type OwnTests, startOwnTests } from "../../actions/own_tests.ts";
import { type Subject, subjectOf, type SubjectOptions } from "../subject.ts";

/** The next process, the tests and the type check wait this long, so the first cases have the cores. */
const HEAD_START_MS = 80;

export interface RunState {
  number: number;
  /** What is going on, until the run is done. */
  activity?: string;
  report?: Report;
  /** The counterexample, as a test to paste. */
  test?: string | null;
  /** The name that `--case` takes for the counterexample. */
  caseName?: string | null;
  /** Empty when the types are sound, and missing until they are checked. */
  typeErrors?: string;
  isTesting?: boolean;
  tests?: TestRun;
  advice: string[];
}

type Update = (change: Partial<RunState>) => void;

export class Session {
  state: RunState = { number: 0, advice: [] };
  /** The attempt as the user would name it. Missing for a command. */
  readonly file: string | undefined;
  readonly label: string;
  readonly language: LanguageInfo | undefined;
  readonly #loaded: string;
  #runner: Runner | undefined;
  #current = new AbortController();

  constructor(
    readonly loaded: LoadedProblem,
    readonly picture: Picture | undefined,
    readonly options: SubjectOptions,
    readonly onChange: () => void,
  ) {
    this.language = options.lang;
    this.file = options.cmd === undefined
      ? shown(attemptPath(loaded.problem.id, options.lang))
      : undefined;
    this.label = this.file ?? oneLine(options.cmd!, 60);
    this.#loaded = this.#declaration();
  }

  advise(text: string): void {
    this.state.advice.push(text);
    this.onChange();
  }

  async run(): Promise<void> {
    this.#current.abort();
    const { signal } = this.#current = new AbortController(), { id } = this.loaded.problem;
    const state: RunState = this.state = { number: this.state.number + 1, advice: [] };
    const update: Update = (change) => {
      Object.assign(state, change);
      if (!signal.aborted) this.onChange();
    };
    if (this.file && !isFile(attemptPath(id, this.language))) {
      return update({ advice: ["The attempt is missing. Waiting for it to come back."] });
    }
    if (this.#declaration() !== this.#loaded) {
      state.advice.push("The problem itself has changed. Quit and watch again to load it.");
    }
    try {
      await this.#judge(await subjectOf(id, undefined, this.options), state, update, signal);
    } catch (error) {
      if (error instanceof Cancelled) return;
      if (!(error instanceof UsageError)) throw error;
      // No save can mend a mistyped command. One can mend a brute force that does not load.
      if (!this.file && state.number === 1) return await exit(2, error);
      update({ activity: undefined, advice: printable(error.message).split("\n") });
    }
  }

  /** Writes a trace of the counterexample, and says where it is. */
  async trace(): Promise<string[]> {
    const { id } = this.loaded.problem;
    if (!this.file) return ["A command cannot be traced."];
    try {
      const { traceLatest } = await later<typeof import("../commands/trace.ts")>(
        "../commands/trace.ts",
        import.meta,
      );
      const page = await traceLatest(id, attemptPath(id, this.language), this.options);
      return ["Open this in a browser, to step through your code:", `  ${toFileUrl(page)}`];
    } catch (error) {
      if (error instanceof UsageError) return printable(error.message).split("\n");
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#current.abort();
    await this.#runner?.[Symbol.asyncDispose]();
  }

  /** A module cannot be loaded twice, so a change to these needs a new process. */
  #declaration(): string {
    const [problem, generator] = ["problem.ts", "generate.ts"]
      .map((name) => join(this.loaded.folder, name));
    return [problem, ...isGeneratorModule(generator) ? [generator] : []].map(textOf).join();
  }

  async #judge(
    subject: Subject,
    state: RunState,
    update: Update,
    signal: AbortSignal,
  ): Promise<void> {
    const { loaded } = this, { file, language } = subject;
    if (signal.aborted) return;
    await using runner = await subject.start(loaded.problem);
    if (signal.aborted) return;
    this.#runner = runner;
    signal.addEventListener("abort", () => runner[Symbol.asyncDispose]());
    state.activity = "Judging";
    let ownTests: OwnTests | undefined;
    if (file) {
      state.isTesting = true;
      setTimeout(async () => {
        if (signal.aborted || !isFile(file)) return;
        language!.warmUp?.();
        language!.typeErrors?.(file, signal).then((text) => update({ typeErrors: text }));
        ownTests = startOwnTests(loaded.problem, language, signal);
        update({ tests: await ownTests?.result.catch(() => undefined), isTesting: false });
      }, HEAD_START_MS);
    }

    let drawnAt = 0;
    const { report, test, caseName, advice } = await judgeAndRecord(loaded, subject, runner, {
      signal,
      warn: (text) => state.advice.push(text),
      onProgress(stage, passed): void {
        if (Date.now() - drawnAt < 100) return;
        drawnAt = Date.now();
        update({ activity: `Judging: ${stage}, ${passed} passed` });
      },
      onFailure: (report) => update({ report, activity: "Looking for a smaller input" }),
    });
    // Confirming a failure may have used up the process that was started for the next save.
    if (file && !signal.aborted) language!.warmUp?.();
    state.advice.push(...advice);
    update({ report, test, caseName, activity: undefined });
    ownTests?.after(report);
  }
}
