/**
 * The one loop that puts inputs to a solution. Stages, shrinking, naming a mistake, hunting and
 * timing each give it a source of inputs, and read the trials that come back.
 */
import type { Verdict } from "@shared/authoring/contract.ts";
import { mismatch, UNKNOWN } from "@shared/authoring/declaration/output.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { jsonOf } from "../runners/json_input.ts";
import type { Outcome, Runner, RunOptions } from "../runners/runner.ts";
import type { InputCache, Probe } from "./input_cache.ts";
import type { Oracle } from "./oracle.ts";

export type { Probe };

/** A problem, a solution to try, and who knows the right answers. */
export interface JudgeContext {
  loaded: LoadedProblem;
  runner: Runner;
  oracle: Oracle;
  /** Opened by the first stage that needs it. */
  cache?: InputCache;
}

export type Trial<P extends Probe = Probe> = P & {
  expected: string;
  outcome: Outcome;
  verdict: Verdict;
  /** For a wrong answer: where it first differs, or what the checker refused. */
  difference?: string;
};

export interface TrialOptions<P> extends Omit<RunOptions, "onSent"> {
  /** No input starts after this time. */
  until?: number;
  /** Asked again just before each run, since inputs are made ahead. */
  wanted?(probe: P): boolean;
  /** Awaited before each run. It may give that run a lower time limit. */
  before?(): Promise<number | undefined>;
  /** Make inputs while the solution is busy. Only for a source that looks at no trial. */
  ahead?: boolean;
  /** Run a borderline time or a memory fault again, in a new process. */
  confirm?: boolean;
}

/**
 * A search stops at its first find, so a batch starts with few inputs that still need an answer. It
 * doubles up to these.
 */
const FIRST_BATCH = 8, MOST_INPUTS = 200, MOST_BYTES = 20_000;
/** How many batches may be made ahead, and how many of those go to the solution at once. */
const BATCHES_AHEAD = 60, BATCHES_AT_ONCE = 6;

/** About how many values an input has. Two items of a long list stand for the rest. */
export function weightOf(value: unknown): number {
  if (typeof value === "string") return 1 + value.length / 4;
  if (!Array.isArray(value)) return 1;
  const { length } = value;
  if (length > 8) {
    return 1 + length * (weightOf(value[length >> 1]) + weightOf(value[length - 1])) / 2;
  }
  return value.reduce((sum: number, item) => sum + weightOf(item), 1);
}

/** Whether the right answer, a list that nobody could give, may itself break the limit that this trial did. */
export function mayBeTooLarge({ loaded }: JudgeContext, { expected, verdict }: Trial): boolean {
  return typeof loaded.problem.output?.shape === "object" && expected === UNKNOWN &&
    /^(memory|output)-/.test(verdict);
}

/** A group of inputs that is the same in every run, from the cache if there is one. */
export function cachedInputs(
  { cache }: Pick<JudgeContext, "cache">,
  name: string,
  make: () => Iterable<Probe>,
): Iterable<Probe> {
  return cache?.inputs(name, make) ?? make();
}

function* batchesOf<P extends Probe>(source: Iterable<P>, most: number): Iterator<P[], undefined> {
  let batch: P[] = [], bytes = 0, open = 0, room = FIRST_BATCH;
  for (const probe of source) {
    batch.push(probe);
    bytes += jsonOf(probe.args).length;
    if (probe.expected === undefined) open++;
    if (bytes < MOST_BYTES && batch.length < most && open < room) continue;
    yield batch;
    [batch, bytes, open, room] = [[], 0, 0, 2 * room];
  }
  if (batch.length > 0) yield batch;
}

/** Gives each input its answer, and returns those that the oracle does not skip. */
export async function answered<P extends Probe>(oracle: Oracle, batch: P[]): Promise<P[]> {
  const open = batch.filter(({ expected }) => expected === undefined);
  const answers = await oracle.answers(open.map(({ args }) => args));
  open.forEach((probe, i) => probe.expected = answers[i]);
  return batch.filter(({ expected }) => expected !== undefined);
}

/** A busy Deno polls its pipes once in 61 turns of the event loop. Waiting for a timer costs 2 ms. */
const TURNS = 64;

/** Lets timers, signals and pipes have their turn. */
export async function yieldToEvents(isEnough: () => boolean = () => false): Promise<void> {
  for (let left = TURNS; left > 0 && !isEnough(); left--) {
    await new Promise((go) => setImmediate(go));
  }
}

/** A time just over the limit may be noise, and memory may be an earlier case's garbage. */
function needsRerun({ fault, ms }: Outcome, limitMs: number): boolean {
  return fault ? fault.verdict === "memory-limit" : ms > limitMs;
}

function judged<P extends Probe>(
  { loaded, runner, oracle }: JudgeContext,
  probe: P,
  outcome: Outcome,
): Trial<P> {
  const trial = { ...probe, outcome, verdict: "accepted", difference: undefined } as Trial<P>;
  if (outcome.fault) trial.verdict = outcome.fault.verdict;
  else if (outcome.ms > runner.limitMs) trial.verdict = "time-limit";
  else {
    trial.difference = mismatch(loaded.problem, probe.args, trial.expected, outcome.answer!);
    if (trial.difference === undefined) return trial;
    if (oracle.mayHaveOverflowed?.(trial, outcome.answer!)) {
      return { ...trial, expected: UNKNOWN, difference: undefined };
    }
    trial.verdict = "wrong-answer";
  }
  return trial;
}

/**
 * Those whose process has had an input past the limits. A right solution may overrun a table there,
 * so its next failure counts only if a new process repeats it.
 */
export const spoilt: WeakSet<Runner> = new WeakSet();

/** One trial for each input, in order, but for those that the oracle skips. */
export async function* trials<P extends Probe>(
  context: JudgeContext,
  source: Iterable<P>,
  options: TrialOptions<P> = {},
): AsyncIterableIterator<Trial<P>> {
  const { runner, oracle } = context,
    { until = Infinity, wanted, before, ahead, confirm, ...how } = options;
  // Prints can be told apart only if each input runs by itself.
  const batches = batchesOf(source, how.capture ? 1 : MOST_INPUTS), ready: P[][] = [];
  // The first answer is often the verdict, so nothing is made ahead until it has come.
  let hasAnswered = false;

  async function makeBatch(): Promise<boolean> {
    const batch = performance.now() < until ? batches.next().value : undefined;
    return batch !== undefined && ready.push(await answered(oracle, batch)) > 0;
  }

  /** Both cores work: while the solution has one batch, this thread makes the next ones. */
  async function run(batch: P[], limitMs: number | undefined): Promise<Outcome[]> {
    const sent = Promise.withResolvers<void>();
    let isBack = false;
    const inputs = batch.map(({ args }) => args);
    const running = runner.run(inputs, { ...how, limitMs, onSent: sent.resolve })
      .finally(() => isBack = true);
    if (ahead && hasAnswered) {
      await Promise.race([running, sent.promise]);
      do await yieldToEvents(() => isBack); while (
        !isBack && ready.length < BATCHES_AHEAD && await makeBatch()
      );
    }
    return await running;
  }

  while (ready.length > 0 || await makeBatch()) {
    let batch = ready.splice(0, how.capture ? 1 : BATCHES_AT_ONCE).flat();
    while (batch.length > 0) {
      const limitMs = await before?.() ?? how.limitMs;
      if (wanted) batch = batch.filter(wanted);
      if (batch.length === 0) break;
      if (performance.now() > until) return;
      const outcomes = await run(batch, limitMs);
      hasAnswered = true;
      for (const outcome of outcomes) {
        const trial = judged(context, batch[0], outcome);
        if (trial.verdict !== "accepted" && spoilt.delete(runner)) {
          await runner.restart();
          break;
        }
        // Programs that ran side by side may have written to one file.
        const ranTogether = !runner.canBatch && outcomes.length > 1 &&
          trial.verdict === "wrong-answer";
        const probe = batch.shift()!;
        yield confirm && (ranTogether || needsRerun(outcome, runner.limitMs))
          ? await retried(context, probe)
          : trial;
      }
    }
  }
}

/** An input that has its answer, alone in a process that has run nothing. */
export async function retried<P extends Probe>(context: JudgeContext, probe: P): Promise<Trial<P>> {
  await context.runner.restart();
  return judged(context, probe, (await context.runner.run([probe.args], { capture: true }))[0]);
}
