/** Tries inputs on the counting copy of a solution, and takes verdicts from the solution itself. */
import type { Input } from "@shared/authoring/contract.ts";
import { UNKNOWN } from "@shared/authoring/output.ts";
import type { Tally } from "../tally.ts";
import { type JudgeContext, type Probe, trials, weightOf } from "../trials.ts";
import type { Block } from "../../runners/runner.ts";

/** A millisecond or two of work. */
export const STEP_CAP = 300_000;
/** Hunted inputs are the worst that we can find, so a slow answer has to be slow beyond doubt. */
const LENIENCE = 2;

export interface Sighting {
  args: Input;
  /** More than `STEP_CAP` if the run was cut short. */
  steps: number;
  weight: number;
}

/** Thrown to end the hunt, at a failure or when its time is up. */
export class HuntOver extends Error {}

export class Scout {
  /** Each input that entered a block a new number of times, by powers of two. */
  readonly corpus: Sighting[] = [];
  /** Those of them that entered a block first. */
  readonly pioneers: Sighting[] = [];
  readonly #features = new Set<number>();
  readonly #reached = new Set<number>();
  #blocks: Block[] | undefined;
  #tried = 0;

  /** `until` is a time by the clock. `budgetMs` is for the solution's own CPU time, in all. */
  constructor(
    readonly context: JudgeContext,
    readonly tally: Tally,
    readonly until: number,
    public budgetMs: number,
  ) {}

  get canCount(): boolean {
    return this.#blocks !== undefined;
  }

  async recap(cap: number): Promise<void> {
    this.#blocks = await this.context.runner.loadCounting?.(cap);
  }

  /** Runs inputs on the untouched solution. */
  async test(inputs: Iterable<Input | Probe>): Promise<void> {
    const { context, tally, until } = this, limitMs = LENIENCE * context.runner.limitMs;
    for await (
      const trial of trials(context, this.#named(inputs), { until, limitMs, confirm: true })
    ) {
      const isBorderline = trial.verdict === "time-limit" && trial.outcome.ms <= limitMs;
      if (!isBorderline && !tally.add(trial, { name: "hunt" }, true)) throw new HuntOver();
      this.#spend(trial.outcome.ms);
    }
    if (performance.now() > until) throw new HuntOver();
  }

  /** As `look`, but any answer will do, which saves asking for the right ones. */
  weigh(inputs: Input[]): Promise<Sighting[]> {
    const expected = this.context.oracle.isQuick ? UNKNOWN : undefined; // A rival may rule an input out.
    return this.look([...this.#named(inputs)].map((probe) => ({ ...probe, expected })));
  }

  /** Counts the steps that inputs take. One that goes wrong in the copy is tested for real. */
  async look(inputs: Iterable<Input | Probe>): Promise<Sighting[]> {
    const sightings: Sighting[] = [], suspects: Probe[] = [];
    let room = 1;
    const options = { until: this.until, counted: true } as const;
    for await (const trial of trials(this.context, this.#named(inputs), options)) {
      const { name, args, verdict, outcome: { counts } } = trial;
      const known = this.#features.size,
        reached = this.#reached.size,
        sighting = { args, steps: 0, weight: weightOf(args) };
      counts?.forEach((count, site) => {
        if (count === 0) return;
        sighting.steps += count;
        this.#reached.add(site);
        this.#features.add(32 * site + Math.clz32(count));
      });
      if (this.#features.size > known) this.corpus.push(sighting);
      if (this.#reached.size > reached) this.pioneers.push(sighting);
      sightings.push(sighting);
      if (verdict !== "accepted") suspects.push({ name, args });
      // Suspects go in ever larger batches, so that a slow copy cannot use up the budget before any
      // is tested. One with no counts took the process down, and so might the next.
      if (suspects.length >= room || (suspects.length > 0 && !counts?.length)) {
        await this.test(suspects.splice(0));
        room *= 2;
      }
      this.#spend(trial.outcome.ms);
    }
    await this.test(suspects);
    return sightings;
  }

  /** Stretches of lines that no input has entered, in order, with none inside another. */
  unreached(): [first: number, last: number][] {
    const stretches: [number, number][] = [];
    for (const [site, { lines }] of this.#blocks?.entries() ?? []) {
      if (lines && !this.#reached.has(site) && lines[0] > (stretches.at(-1)?.[1] ?? 0)) {
        stretches.push(lines);
      }
    }
    return stretches;
  }

  #spend(ms: number): void {
    if ((this.budgetMs -= ms) >= 0) return;
    this.tally.notes.push(
      "The solution is slow enough that the hunt for its weak spot was cut short.",
    );
    throw new HuntOver();
  }

  *#named(inputs: Iterable<Input | Probe>): Iterable<Probe> {
    for (const args of inputs) {
      yield Array.isArray(args) ? { name: `hunt-${++this.#tried}`, args } : args;
    }
  }
}
