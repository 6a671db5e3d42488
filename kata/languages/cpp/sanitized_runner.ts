/**
 * Runs a solution's optimised build, which gives the answers and the times, and then its sanitized
 * build, which can only turn an outcome into a runtime error with a line.
 */
import type { Input } from "@shared/authoring/contract.ts";
import type { Outcome, Runner, RunOptions } from "../../runners/runner.ts";
import type { Mode } from "./launch.ts";
import { TOO_DEEP, withoutLastWords } from "./messages.ts";

/** A case is small if its JSON is this short, and the optimised build is this quick on it. */
const SMALL_LENGTH = 300, SMALL_MS = { cpu: 0.1, wall: 0 };
/** The sanitized build is up to a hundred times slower, so it gets no case that took longer. */
const LONGEST_MS = { cpu: 20, wall: 100 };
/**
 * Larger cases are grouped by the number of digits in their length. Each group is sanitized until it
 * has used this time, plus this share of the run so far.
 */
const BUDGET_MS = { cpu: 200, wall: 700 }, BUDGET_SHARE = 0.05;
/**
 * For one sanitized case. Checked containers can change its order of growth: each step of a heap
 * looks at all of it. So only a case that is to be shown gets the longer limit.
 */
const LIMIT_MS = 400, SHOWN_LIMIT_MS = 3000;

export class SanitizedRunner implements Runner {
  readonly clock: Runner["clock"];
  readonly canBatch: boolean;
  readonly limitMs: number;
  readonly #optimised: Runner;
  readonly #sanitized: Runner;
  readonly #located: Runner;
  #startedAt: number | undefined;
  /** By the number of digits in an input's length. */
  readonly #spentMs: number[] = [];
  /** After a fault the budget is ignored, so that shrinking sees the same fault again. */
  #hasFoundFault = false;
  /** The next run is a replay, or confirms a failure, unless it is simply the first. */
  #isFresh = true;

  constructor(runnerOf: (mode: Mode) => Runner) {
    const optimised = this.#optimised = runnerOf("optimised");
    this.#sanitized = runnerOf("sanitized");
    this.#located = runnerOf("located");
    this.clock = optimised.clock;
    this.canBatch = optimised.canBatch;
    this.limitMs = optimised.limitMs;
  }

  get #all(): Runner[] {
    return [this.#optimised, this.#sanitized, this.#located];
  }

  get files(): string[] | undefined {
    return this.#optimised.files;
  }

  prepare(): void {
    this.#optimised.prepare();
  }

  async restart(): Promise<void> {
    this.#isFresh = true;
    await Promise.all(this.#all.map((one) => one.restart()));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#all.map((one) => one[Symbol.asyncDispose]()));
  }

  async run(inputs: Input[], options: RunOptions = {}): Promise<Outcome[]> {
    const outcomes = await this.#optimised.run(inputs, options);
    if (options.timed) return outcomes;
    this.#startedAt ??= performance.now();
    const cases = outcomes.map((outcome, index) => {
      const { length } = JSON.stringify(inputs[index]);
      const isSmall = length <= SMALL_LENGTH && outcome.ms <= SMALL_MS[this.clock];
      return { ...outcome, index, isSmall, order: String(length).length };
    });
    const isShown = this.#isFresh && options.capture, isSure = isShown || this.#hasFoundFault;
    this.#isFresh = false;
    const isWanted = ({ fault, ms, isSmall, order }: typeof cases[0]): boolean => {
      // Undefined behaviour can also make a loop endless.
      if (fault) return fault.verdict === "runtime-error" || (order <= 3 && !options.limitMs);
      return isSmall || (ms <= LONGEST_MS[this.clock] && (isSure || this.#hasBudget(order)));
    };

    for (let waiting = cases; (waiting = waiting.filter(isWanted)).length > 0;) {
      const started = performance.now(), { step } = options;
      const limitMs = isShown || this.clock === "wall" ? SHOWN_LIMIT_MS : LIMIT_MS;
      const batch = waiting.map(({ index }) => inputs[index]);
      const again = await this.#sanitized.run(batch, { step, limitMs });
      for (const [i, { fault }] of again.entries()) {
        const { index, isSmall, order, answer, ms, prints } = waiting[i];
        const spentMs = isSmall ? 0 : (performance.now() - started) / again.length;
        this.#spentMs[order] = (this.#spentMs[order] ?? 0) + spentMs;
        if (fault?.verdict !== "runtime-error") continue;
        // Sanitized frames are larger, so a recursion may be too deep for that build alone.
        if (fault.message === TOO_DEEP && answer !== undefined) continue;
        this.#hasFoundFault = true;
        if (options.capture && !fault.line) {
          const [located] = await this.#located.run([batch[i]], { step, limitMs: SHOWN_LIMIT_MS });
          fault.line = located.fault?.line;
        }
        return [...outcomes.slice(0, index), {
          ms,
          fault,
          prints: prints && withoutLastWords(prints),
        }];
      }
      waiting = waiting.slice(again.length);
    }
    return outcomes;
  }

  #hasBudget(order: number): boolean {
    const elapsed = performance.now() - this.#startedAt!;
    return (this.#spentMs[order] ?? 0) < BUDGET_MS[this.clock] + BUDGET_SHARE * elapsed;
  }
}
