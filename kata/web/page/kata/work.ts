/** The state of work on one kata: its open files, the action that is running, and the latest results. */
import type { Player } from "../../../trace/page/player.js";
import type { Results } from "../../slow_actions.ts";
import { call, type ResultOf } from "../connection.ts";
import { OpenFile } from "../open_file.ts";
import { redraw, store, stored } from "../state.ts";
import { show } from "./pane.tsx";

/** How often the files are saved, and checked for a save from outside. */
const SYNC_MS = 300;

/** What each action says at first, the tab of results that it shows at once, and the guide's at its end. */
const JOBS = {
  judge: ["Judging", "Verdict"],
  run: ["Running", "Input"],
  test: ["Running your tests", "Tests"],
  grade: ["Running your tests against wrong solutions", "Tests"],
  trace: ["Recording the steps", "", "Steps"],
  submit: ["Checking", "Verdict", "Share"],
  endMock: ["Judging", "Verdict", "Debrief"],
};
/** Half of one of these is worse than the whole. */
const UNSTOPPABLE = ["submit", "endMock"];

interface Activity {
  /** Missing once it has ended. */
  status?: string;
  stop?(): void;
  error?: string;
  warnings: string[];
}

export class Work {
  /** The solution, and then the learner's tests, where the language has them. */
  readonly files: OpenFile[];
  input: string;
  /** A reload keeps the results of this round, and the solution that each is about. */
  readonly results: Results;
  readonly #sources: Record<string, string>;
  readonly #storageKey: string;
  activity: Activity = { warnings: [] };
  /** There is one while the steps are shown. */
  player?: Player;

  constructor(readonly kata: ResultOf<"start">) {
    const { id, file, language: { solutionFile, testFile }, samples, standing } = kata;
    this.files = [solutionFile, testFile ?? []].flat().map((name) => new OpenFile(name, file));
    this.input = stored(sessionStorage, `input ${id}`, samples[0]?.input.trim() ?? "");
    this.#storageKey = `results ${file} ${standing.startedAt}`;
    [this.results, this.#sources] = stored(sessionStorage, this.#storageKey, [{}, {}]);
    const poll = (): unknown => this.#sync().then(() => setTimeout(poll, SYNC_MS));
    poll();
    addEventListener("visibilitychange", () => this.#sync());
    addEventListener("focus", () => this.refresh());
  }

  setInput(text: string): void {
    this.input = text;
    store(sessionStorage, `input ${this.kata.id}`, text);
  }

  /** Whether the solution has been edited since this result came. */
  isStale(result: keyof Results): boolean {
    return this.files[0].base !== undefined && this.#sources[result] !== this.files[0].text;
  }

  async refresh(): Promise<void> {
    const { kata } = this;
    kata.standing = await call("standing").catch(() => kata.standing);
    redraw();
  }

  #sync(): Promise<unknown> {
    return Promise.all(this.files.map((file) => file.sync()));
  }

  /** Throws if a file cannot be saved. */
  async save(): Promise<void> {
    await this.#sync();
    const stuck = this.files.find(({ isStuck }) => isStuck);
    if (stuck) throw new Error(stuck.error);
  }

  /** Saves the files, and runs an action in place of any other. */
  async perform(
    job: keyof typeof JOBS,
    request: Record<string, string> = { text: this.input },
  ): Promise<void> {
    if (this.activity.status && !this.activity.stop) return;
    this.activity.stop?.();
    const [status, panel, guide] = JOBS[job], source = this.files[0].text;
    const activity: Activity = this.activity = { status, warnings: [] };
    const ticket = crypto.randomUUID();
    activity.stop = UNSTOPPABLE.includes(job) ? undefined : () => {
      activity.error = "Stopped.";
      call("stop", undefined, ticket);
    };
    const keep = (found: Results): void => {
      if (activity.error) return; // It has been stopped.
      Object.assign(this.results, found);
      for (const name of Object.keys(found)) this.#sources[name] = source;
      store(sessionStorage, this.#storageKey, [this.results, this.#sources]);
    };
    if (panel) show("results", panel);
    try {
      await this.save();
      if (activity.error) return; // It was stopped while the files were being saved.
      const found = await call(job, request, ticket, ({ status, warning, early }) => {
        activity.status = status ?? activity.status;
        if (warning) activity.warnings.push(warning);
        if (early) keep(early);
        redraw();
      });
      keep(found);
      if (guide) show("guide", guide);
    } catch (error) {
      activity.error ??= (error as Error).message;
    } finally {
      activity.status = activity.stop = undefined;
      redraw();
      this.refresh();
    }
  }
}
