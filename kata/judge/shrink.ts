/** Looks for the smallest input that fails with the same verdict. */
import type { Input } from "@shared/authoring/contract.ts";
import { withDistinctValues } from "@shared/authoring/inputs/distinct.ts";
import { seededInputs } from "@shared/authoring/inputs/generated.ts";
import { amountsFor } from "./plan.ts";
import { type JudgeContext, type Probe, type Trial, trials } from "./trials.ts";

/** Small enough to read at a glance. Above this, other starting points are worth a try. */
const SMALL_BYTES = 40;

/** Every input that can be read is smaller than this text. */
const ANY_READABLE = "~".repeat(400);

export type TrialWithText = Trial<Probe & { text: string }>;

function isSmaller(a: string, b: string): boolean {
  return a.length < b.length || (a.length === b.length && a < b);
}

export class Shrinker {
  /** Everything tried. Inputs on both sides of a failure are the best evidence for a diagnosis. */
  readonly trials: TrialWithText[] = [];
  readonly #tried = new Set<string>();
  readonly #limitMs: number;
  readonly #started = { at: performance.now(), usage: process.cpuUsage() };
  #budgetMs = 0;
  #solutionMs = 0;

  constructor(readonly context: JudgeContext, readonly failure: Trial) {
    // A candidate that hangs is of no use, so it gets little more time than the failure took.
    this.#limitMs = Math.min(context.runner.limitMs, Math.ceil(200 + 3 * failure.outcome.ms));
  }

  async smallest(): Promise<TrialWithText> {
    const { loaded: { problem, generator }, runner } = this.context;
    const budgetMs = runner.canBatch ? 2000 : 6000;
    let best: TrialWithText = { ...this.failure, text: problem.format(this.failure.args) };
    this.trials.push(best);

    // A stored case fails before the tiny inputs have run, and one of those may fail too.
    if (/^(sample|edge|counterexample)-/.test(best.name)) {
      this.#budgetMs = budgetMs / 4;
      const tiny = Iterator.from(generator.tiny()).take(amountsFor(runner).tiny);
      best = await this.#firstFailing(tiny, best.text) ?? best;
    }
    this.#budgetMs = budgetMs;
    best = await this.#descend(best);

    const others = Iterator.from(seededInputs(generator, 1)).map((input) => input.args);
    for (let left = 6; left > 0 && best.text.length > SMALL_BYTES; left--) {
      if (this.#isLate()) break;
      const some = Array.from({ length: 150 }, () => others.next().value).filter((args) => !!args);
      const start = await this.#firstFailing(some, ANY_READABLE);
      const end = start && await this.#descend(start);
      if (end && isSmaller(end.text, best.text)) best = end;
    }

    this.#budgetMs = Infinity;
    const clearer = problem.declaration ? withDistinctValues(problem.declaration, best.args) : [];
    // The shrinking may have passed through one of them.
    this.#tried.clear();
    return await this.#firstFailing(clearer, ANY_READABLE) ?? best;
  }

  /** On a busy machine, the clock may run to four times the budget before the work is done. */
  #isLate(): boolean {
    const share = (performance.now() - this.#started.at) / this.#budgetMs;
    if (share <= 1) return false;
    const { user, system } = process.cpuUsage(this.#started.usage);
    return share > 4 || (user + system) / 1000 + this.#solutionMs > this.#budgetMs;
  }

  async #descend(start: TrialWithText): Promise<TrialWithText> {
    const { generator } = this.context.loaded;
    let best = start;
    for (let next; (next = await this.#firstFailing(generator.shrink(best.args), best.text));) {
      best = next;
    }
    return best;
  }

  *#smaller(candidates: Iterable<Input>, than: string): Iterable<Probe & { text: string }> {
    for (const args of candidates) {
      if (this.#isLate()) return;
      const text = this.context.loaded.problem.format(args);
      if (isSmaller(text, than) && !this.#tried.has(text)) yield { name: "smaller", args, text };
    }
  }

  /** The first candidate that is smaller than `than` and fails as the original did. */
  async #firstFailing(
    candidates: Iterable<Input>,
    than: string,
  ): Promise<TrialWithText | undefined> {
    const options = { limitMs: this.#limitMs };
    for await (const trial of trials(this.context, this.#smaller(candidates, than), options)) {
      this.trials.push(trial);
      this.#tried.add(trial.text);
      this.#solutionMs += trial.outcome.ms;
      if (trial.verdict === this.failure.verdict) return trial;
      if (this.#isLate()) return undefined;
    }
  }
}
