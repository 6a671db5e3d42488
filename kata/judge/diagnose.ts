/**
 * Names a known mistake when an attempt behaves exactly like it. A false diagnosis is worse than
 * none, so one disagreement rules a mistake out, and so does a second match with another lesson.
 */
import { Script } from "node:vm";
import { answerOf, signatureOf } from "@shared/authoring/call.ts";
import type { Input } from "@shared/authoring/contract.ts";
import { fullSizeInputs, seededInputs, tinyInputs } from "@shared/authoring/inputs/generated.ts";
import { isAnswer, mismatch } from "@shared/authoring/declaration/output.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { storedCases } from "./plan.ts";
import type { TrialWithText } from "./shrink.ts";
import { type JudgeContext, type Probe, type Trial, trials, yieldToEvents } from "./trials.ts";

const SHARED_WRONG_ANSWERS = 5, LEAST_PROBES = 100;
/** The mistakes are slow on large inputs, and run on the judge's own thread. */
const SMALL_BYTES = 300, LARGE_TRIALS = 8;
/** Time to compare answers that came in just before the deadline. */
const COMPARE_MS = 200;

/** A mistake returns NaN where it finds no answer at all. People fall back on -1, 0 or Infinity. */
const STUCK = "NaN";

interface Suspect {
  lesson: string;
  answer(args: Input): string;
  sharedWrong: Set<string>;
}

async function suspectsOf(loaded: LoadedProblem): Promise<Suspect[]> {
  const signature = signatureOf(loaded.problem);
  return (await loaded.wrongSolutions()).map(({ lesson, entry }) => {
    const answer = (args: Input): string => {
      try {
        return answerOf(signature, entry, args);
      } catch (error) {
        return `threw ${error}`;
      }
    };
    return { lesson, answer, sharedWrong: new Set<string>() };
  });
}

/** Inputs on which the suspects are wrong, then ordinary ones, on which the attempt may be. */
function probes(loaded: LoadedProblem, suspects: Suspect[]): Probe[] {
  const { problem, generator, reference } = loaded, telling: Probe[] = [], ordinary: Probe[] = [];
  const isSmall = ({ args }: Probe): boolean => problem.format(args).length <= SMALL_BYTES;
  for (const probe of Iterator.from(seededInputs(generator, 2)).take(3000).filter(isSmall)) {
    const { args } = probe, expected = reference!(args);
    if (
      suspects.some(({ answer }) => mismatch(problem, args, expected, answer(args)) !== undefined)
    ) {
      telling.push({ ...probe, expected });
    } else if (ordinary.length < 400) ordinary.push({ ...probe, expected });
    if (telling.length >= 20 && telling.length + ordinary.length >= 400) break;
  }
  return [
    ...[...storedCases(loaded)].filter(isSmall),
    ...telling.slice(0, Math.max(40, LEAST_PROBES - ordinary.length)),
    ...ordinary,
    ...Iterator.from(tinyInputs(generator)).take(150),
  ];
}

/** Runs mistakes on the judge's own thread, but never past the deadline. Throws if they get there. */
function before<T>(deadline: number, work: () => T): T {
  const timeout = Math.max(1, Math.ceil(deadline - performance.now()));
  return new Script("work()").runInNewContext({ work }, { timeout });
}

async function clearMatch(
  context: JudgeContext,
  smallest: TrialWithText,
  tried: TrialWithText[],
): Promise<string | null> {
  const { loaded, loaded: { problem }, runner } = context;
  const deadline = performance.now() + (runner.canBatch ? 5000 : 8000);
  let suspects = await suspectsOf(loaded), compared = 0;

  /** Where several answers are right, any two right ones agree, and so do two forms of a wrong one. */
  function agrees({ answer, sharedWrong }: Suspect, trial: Trial): boolean {
    const { args, expected, outcome: { answer: actual } } = trial, theirs = answer(args);
    if (trial.verdict === "accepted") {
      return mismatch(problem, args, expected, theirs) === undefined;
    }
    if (theirs === STUCK) return true;
    const same = theirs === actual ||
      (actual !== undefined && isAnswer(problem, theirs) &&
        mismatch(problem, args, theirs, actual) === undefined);
    if (same) sharedWrong.add(JSON.stringify(args));
    return same;
  }

  async function compare(batch: Trial[]): Promise<void> {
    before(deadline + COMPARE_MS, () => {
      for (const trial of batch) suspects = suspects.filter((suspect) => agrees(suspect, trial));
    });
    compared += batch.length;
    await yieldToEvents();
  }

  /** Puts inputs to the attempt, and says whether there was time for all. */
  async function ask(inputs: Probe[], group: number): Promise<boolean> {
    const batch: Trial[] = [];
    let done = 0;
    for await (const trial of trials(context, inputs, { until: deadline })) {
      done++;
      if (batch.push(trial) >= group) await compare(batch.splice(0));
      if (suspects.length === 0) break;
    }
    await compare(batch);
    return done === inputs.length;
  }

  const finished = tried.filter(({ verdict }) => verdict !== "time-limit");
  const isSmall = ({ text }: TrialWithText): boolean => text.length <= SMALL_BYTES;
  const failed = finished.filter(({ verdict }) => verdict !== "accepted");
  const passed = finished.filter(({ verdict }) => verdict === "accepted");
  await compare([
    smallest,
    ...failed.filter(isSmall).slice(-100),
    ...passed.filter(isSmall).slice(-400),
  ]);
  if (suspects.length === 0) return null;
  await ask(before(deadline, () => probes(loaded, suspects)), 200);
  if (!isSmall(smallest) || suspects[0]?.sharedWrong.size < SHARED_WRONG_ANSWERS) {
    // Agreeing on small inputs says nothing when both are right on them all.
    await compare(failed.filter((trial) => !isSmall(trial)).slice(-LARGE_TRIALS));
    if (!await ask([...fullSizeInputs(loaded.generator)], 1)) return null;
  }

  const clear = compared >= LEAST_PROBES &&
    new Set(suspects.map(({ lesson }) => lesson)).size === 1 &&
    suspects[0].sharedWrong.size >= SHARED_WRONG_ANSWERS;
  return clear ? suspects[0].lesson : null;
}

export async function diagnose(
  context: JudgeContext,
  smallest: TrialWithText,
  tried: TrialWithText[],
): Promise<string | null> {
  if (!context.loaded.reference) return null;
  return await clearMatch(context, smallest, tried).catch((error) => {
    if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return null;
    throw error;
  });
}
