/** Runs the hunt's inputs, and remembers those that took a new path. */
import type { Input } from "@shared/authoring/contract.ts";
import type { Block } from "../../runners/runner.ts";
import type { Tally } from "../tally.ts";
import {
  type JudgeContext,
  mayBeTooLarge,
  type Probe,
  type Trial,
  trials,
  weightOf,
} from "../trials.ts";

/** A millisecond or two of work. */
export const STEP_CAP = 300_000;
/** Inputs up to this weight serve as examples to vary. */
export const SMALL = 150;
/** Hunted inputs are the worst that we can find, so they get this many times the time limit. */
const LENIENCE = 2;

/** An answer of megabytes can take a right solution past a limit, so such an input is left out. */
const hasModestAnswer = ({ expected }: Probe): boolean => expected!.length < 2 ** 21;

export interface CountedRun {
  args: Input;
  /** More than the cap if the run was cut short. */
  steps: number;
  weight: number;
}

/** Undefined stands for an attempt to make an input that came to nothing. */
export type Inputs = Iterable<Input | Probe | undefined>;

/** An input that has no name gets one when it is tested. */
export function* probesOf(inputs: Inputs): Iterable<Probe> {
  for (const input of inputs) {
    if (input) yield Array.isArray(input) ? { name: "", args: input } : input as Probe;
  }
}

/** Thrown to end a strategy, at a failure or when its time is up. */
export class StrategyOver extends Error {}

export class Fuzzer {
  /** Each input that entered a block a new number of times, by powers of two. */
  readonly corpus: CountedRun[] = [];
  readonly #features = new Set<number>();
  readonly #reached = new Set<number>();
  #blocks: Block[] | undefined;
  #tried = 0;

  /** No input starts after `until`, a time by the clock. */
  constructor(readonly context: JudgeContext, readonly tally: Tally, readonly until: number) {}

  get canCount(): boolean {
    return this.#blocks !== undefined;
  }

  async loadCounting(stepCap: number): Promise<void> {
    this.#blocks = await this.context.runner.loadCounting?.(stepCap);
  }

  /** Runs inputs on the untouched solution. Only this gives a verdict. */
  async test(inputs: Inputs): Promise<void> {
    const { context, tally, until } = this, limitMs = LENIENCE * context.runner.limitMs;
    const options = { until, limitMs, confirm: true, ahead: true, wanted: hasModestAnswer };
    for await (const trial of trials(context, probesOf(inputs), options)) {
      const isBorderline = trial.verdict === "time-limit" && trial.outcome.ms <= limitMs;
      const mayBeRight = context.oracle.knows && mayBeTooLarge(context, trial);
      trial.name ||= `hunt-${++this.#tried}`;
      if (!isBorderline && !mayBeRight && !tally.add(trial, { name: "hunt" }, true)) {
        throw new StrategyOver();
      }
      this.#spend(trial);
    }
    if (performance.now() > until) throw new StrategyOver();
  }

  /** Counts the steps that inputs take in the counting copy. One that goes wrong there is tested. */
  async count(inputs: Inputs): Promise<CountedRun[]> {
    const runs: CountedRun[] = [], suspects: Probe[] = [];
    if (!this.canCount) return await this.test(inputs).then(() => runs);
    let room = 1;
    const options = { until: this.until, counted: true, wanted: hasModestAnswer } as const;
    for await (const trial of trials(this.context, probesOf(inputs), options)) {
      const { name, args, expected, verdict, outcome: { counts } } = trial;
      const known = this.#features.size, run = { args, steps: 0, weight: weightOf(args) };
      counts?.forEach((count, block) => {
        if (count === 0) return;
        run.steps += count;
        this.#reached.add(block);
        this.#features.add(32 * block + Math.clz32(count));
      });
      if (this.#features.size > known) this.corpus.push(run);
      runs.push(run);
      if (verdict !== "accepted") suspects.push({ name, args, expected });
      // Failures are retested in batches of doubling size, so that a slow copy cannot use up the
      // budget first. One with no counts killed the process, so it is retested at once.
      if (suspects.length >= room || (suspects.length > 0 && !counts?.length)) {
        await this.test(suspects.splice(0));
        room *= 2;
      }
      this.#spend(trial);
    }
    await this.test(suspects);
    return runs;
  }

  /** Stretches of lines that no input has entered, in order, with none inside another. */
  unreached(): [first: number, last: number][] {
    const stretches: [number, number][] = [];
    for (const [block, { lines }] of this.#blocks?.entries() ?? []) {
      if (lines && !this.#reached.has(block) && lines[0] > (stretches.at(-1)?.[1] ?? 0)) {
        stretches.push(lines);
      }
    }
    return stretches;
  }

  #spend({ outcome }: Trial): void {
    if ((this.tally.leftMs -= outcome.ms) < 0) throw new StrategyOver();
  }
}
