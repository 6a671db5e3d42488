/** Judges one kata's attempt at every save. A new run cancels the one before. */
import { join } from "@std/path";
import { oneLine, printable } from "@shared/authoring/text/text.ts";
import type { SubjectRequest } from "../../actions/common/subject.ts";
import { judgeSolution } from "../../actions/judge.ts";
import { statement } from "../../actions/statement.ts";
import { isGeneratorModule } from "../../catalogue/generators.ts";
import { folderOf } from "../../catalogue/problems.ts";
import { loadLanguage } from "../../languages/languages.ts";
import { notice, onNotice, onStatus } from "../../practice/notices.ts";
import { attemptPath } from "../../practice/places.ts";
import { hasEverPassed } from "../../practice/record.ts";
import { standings } from "../../practice/standing.ts";
import { Cancelled, Untouched, UsageError } from "../../system/errors.ts";
import { exit } from "../../system/exit.ts";
import { isFile, textOf } from "../../system/files.ts";
import { shown } from "../../system/paths.ts";
import { markdown } from "../layout.ts";
import type { Display, View } from "./displays.ts";
import { watchedFiles, watchSaves } from "./saves.ts";

function passedSoFar(): string {
  const all = standings();
  return `${all.filter(hasEverPassed).length} of ${all.length} katas passed`;
}

/** A module cannot be loaded twice, so a change to these needs a new process. */
function declarationOf(id: string): string {
  const [problem, generator] = ["problem.ts", "generate.ts"].map((one) => join(folderOf(id), one));
  return [problem, ...isGeneratorModule(generator) ? [generator] : []].map(textOf).join();
}

export class Session {
  /** The attempt's path. Missing for a command. */
  readonly file: string | undefined;
  readonly #declaration: string;
  readonly #stopWatching: () => void;
  #view: View;
  #unread: string[] = [];
  #current = new AbortController();
  #running: Promise<void> | undefined;

  constructor(readonly request: SubjectRequest, readonly display: Display, poll: boolean) {
    const { id, lang, cmd } = request;
    this.file = cmd === undefined ? attemptPath(id, lang) : undefined;
    const label = this.file ? shown(this.file) : oneLine(cmd!, 60);
    this.#view = { id, label, number: 0, summary: passedSoFar() };
    this.#declaration = declarationOf(id);
    this.#stopWatching = watchSaves(() => watchedFiles(request), poll, () => this.run());
    this.run();
  }

  show(change: Partial<View>): void {
    this.#unread = this.display(Object.assign(this.#view, change), change);
  }

  /** Shows what did not fit of the panel, or else the statement. */
  async turnPage(): Promise<void> {
    const { id, lang } = this.request, rest = this.#unread;
    this.show({ panel: rest.length > 0 ? rest : markdown(await statement(id, lang)) });
  }

  run(): void {
    this.#current.abort();
    const { signal } = this.#current = new AbortController();
    const show = (change: Partial<View>): unknown => signal.aborted || this.show(change);
    const { id, label, number, summary } = this.#view;
    this.#view = { id, label, number, summary };
    show({ number: number + 1, activity: "Judging" });
    onNotice((text) => show({ notes: [...this.#view.notes ?? [], text] }));
    onStatus((activity) => show({ activity }));
    this.#running = this.#judge(show, signal).catch(async (error) => {
      if (error instanceof Cancelled || signal.aborted) return;
      if (!(error instanceof UsageError)) throw error;
      // No save can mend a mistyped command. One can mend a brute force that does not load.
      if (!this.file && number === 0) await exit(2, error);
      if (error instanceof Untouched) await this.turnPage();
      else notice(printable(error.message));
    }).then(() => void show({ activity: undefined, isDone: true }));
  }

  async close(): Promise<void> {
    this.#stopWatching();
    this.#current.abort();
    await this.#running;
  }

  async #judge(show: (change: Partial<View>) => void, signal: AbortSignal): Promise<void> {
    const { file, request } = this, language = file ? await loadLanguage(request.lang) : undefined;
    if (file && !isFile(file)) return notice("The attempt is missing. Waiting for it to return.");
    if (declarationOf(request.id) !== this.#declaration) {
      notice("The problem itself has changed. Quit and watch again to load it.");
    }
    const { tests } = await judgeSolution(request, {
      signal,
      onFailure: (failure) => show({ failure, activity: "Looking for a smaller input" }),
      onVerdict(judged): void {
        show({ judged, activity: undefined, ...judged.pass && { summary: passedSoFar() } });
        language?.warmUp?.();
        language?.typeErrors?.(file!, signal).then((typeErrors) => show({ typeErrors }));
      },
    }).finally(() => signal.aborted || language?.warmUp?.()); // A process for the next save.
    show({ tests });
  }
}
