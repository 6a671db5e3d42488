/** From a solution and a plan to a report: run, hunt, shrink, confirm, diagnose. It stores nothing. */
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { LoadFailure, moduleLimitOf, TIME_LIMIT_MS } from "../runners/runner.ts";
import { later } from "../system/lazy.ts";
import { diagnose } from "./diagnose.ts";
import type { Effort } from "./hunt/hunt.ts";
import { outline } from "./outline.ts";
import type { Stage } from "./plan.ts";
import type { Report } from "./report.ts";
import { Shrinker } from "./shrink.ts";
import { runStages } from "./stages.ts";
import { type OnProgress, Tally } from "./tally.ts";
import { type JudgeContext, mayBeTooLarge, retried, type Trial } from "./trials.ts";

export interface JudgeOptions {
  /** Whether to shrink and diagnose a failure. */
  investigate?: boolean;
  /** How long to look for the solution's own weak spot, once it has passed the plan. */
  hunt?: Effort | "off";
  /** Asked before each of the hunt's strategies, so that its worth can be measured. */
  uses?(strategy: string): boolean;
  onProgress?: OnProgress;
  /** Called with the first failure, before it is shrunk. */
  onFailure?(report: Report): void;
}

const KEEPS_STATE =
  "This input passes when it is the first. Does the solution keep state between " +
  "calls, such as a table outside the function, or depend on chance?";

/** Only a plain run is in a hurry. Any other gives each stage this many times its budget. */
const LONG_RUN_FACTOR = 10;

/** A pass is `unchecked` if the second solution answered only this many inputs for each that it skipped. */
const LEAST_CHECKED = 0.1;

/** An input of more bytes than this is also described in a line. */
const OUTLINED_BYTES = 600;

/** The parts of a report that describe one failing run. */
function evidence(
  { loaded, runner: { limitMs } }: JudgeContext,
  { args, expected, difference, outcome: { answer, fault, prints = "", ms } }: Trial,
): Pick<Report, "counterexample" | "outline" | "difference" | "error" | "prints"> {
  const late = ms > limitMs
    ? `Took ${Math.round(ms)} ms, and the limit is ${limitMs} ms`
    : undefined;
  const message = fault?.message ?? late, input = loaded.problem.format(args);
  return {
    counterexample: { input, expected, actual: message ?? answer!.slice(0, 1000) },
    outline: input.length > OUTLINED_BYTES ? outline(loaded.problem, args) : null,
    difference: difference || null,
    error: message === undefined ? null : { message, line: fault?.line ?? null },
    prints,
  };
}

/** Why a right solution might fail this trial, as notes. None if the failure is certain. */
function doubtsAbout(
  context: JudgeContext,
  failure: Trial,
  isGiven: boolean,
): string[] {
  const { problem: { output }, unread } = context.loaded;
  const notes: string[] = [], promises = unread.map((text) => `\n- ${oneLine(text, 200)}`);
  if (output?.hasUnknownAnswers && unread.length > 0 && failure.verdict === "wrong-answer") {
    notes.push(
      "Several answers may be right, and only one of them is known. Check yours by the statement.",
    );
  }
  if (output?.isPromised && failure.expected === UNKNOWN) {
    promises.push("\n- What the statement promises about the answer");
  }
  if (!isGiven && mayBeTooLarge(context, failure)) {
    notes.push(
      "The right answer to this input is not known, and may itself be too large for the limit.",
    );
  }
  if (!isGiven && promises.length > 0) {
    notes.push(
      `This input was generated, and may break what was not understood:${promises.join("")}`,
    );
  }
  return notes;
}

async function investigate(context: JudgeContext, failure: Trial, first: Report): Promise<Report> {
  const shown = (trial: Trial): Report => {
    const { input } = first.counterexample!, report = { ...first, ...evidence(context, trial) };
    if (report.counterexample!.input === input || first.shrunkFrom) return report;
    const bytes = new TextEncoder().encode(input).length;
    return { ...report, shrunkFrom: { name: failure.name, bytes } };
  };
  if (failure.verdict.endsWith("-limit")) return first;
  context.runner.prepare();
  const shrinker = new Shrinker(context, failure), smallest = await shrinker.smallest();
  const lesson = failure.verdict === "wrong-answer"
    ? await diagnose(context, smallest, shrinker.trials)
    : null;
  // Those trials shared one process. What is shown must also fail in a new one, with its own prints.
  for (const trial of new Set([smallest, shrinker.trials[0]])) {
    const again = await retried(context, trial);
    if (again.verdict === "runtime-error" && failure.verdict === "wrong-answer") {
      // A run alone may make more checks, and so show the overflow behind a wrong answer.
      const { verdict } = again, cases = first.cases.with(-1, { ...first.cases.at(-1)!, verdict });
      return await investigate(context, again, { ...shown(again), verdict, cases });
    }
    if (again.verdict !== failure.verdict) continue;
    return { ...shown(again), mistake: trial === smallest ? lesson : null };
  }
  return { ...first, notes: [...first.notes, KEEPS_STATE] };
}

export async function judge(
  context: JudgeContext,
  stages: Stage[],
  options: JudgeOptions = {},
): Promise<Report> {
  const { loaded: { problem, unread }, runner, oracle } = context;
  const { hunt: effort = "off" } = options;
  // A problem that allows more time for a case needs as much more to get through its cases.
  const scale = Math.max(1, moduleLimitOf(problem) / TIME_LIMIT_MS);
  const tally = new Tally(options.onProgress, scale * (effort === "short" ? 1 : LONG_RUN_FACTOR));
  let report: Report = {
    problem: problem.id,
    verdict: "accepted",
    cases: tally.cases,
    counterexample: null,
    outline: null,
    difference: null,
    growth: null,
    curve: null,
    followUp: null,
    mistake: null,
    passed: 0,
    checked: 0,
    examplesOnly: false,
    doubtful: false,
    shrunkFrom: null,
    skipped: 0,
    error: null,
    prints: "",
    timeLimitMs: runner.limitMs,
    clock: runner.clock,
    notes: tally.notes,
  };
  try {
    await runStages(context, stages, tally);
    if (!tally.failure && !tally.tooSlow && effort !== "off") {
      await (await later<typeof import("./hunt/hunt.ts")>("./hunt/hunt.ts", import.meta)).hunt(
        context,
        effort,
        tally,
        options.uses,
      );
    }
    const { failure, failedOnGiven, tooSlow, passed, checked } = tally;
    Object.assign(report, { passed, checked, skipped: oracle.skipped });
    if (!failure || (oracle.knows && !failedOnGiven)) {
      tally.notes.push(...oracle.notes(tally.checkedGenerated, passed - checked));
    }
    if (!failure && tooSlow) {
      const { curve } = tooSlow, growth = `${curve.own}, where ${curve.accepted} is enough`;
      return { ...report, verdict: "too-slow", growth, curve };
    }
    if (!failure) {
      const examplesOnly = tally.checkedGenerated <= LEAST_CHECKED * oracle.skipped;
      return { ...report, examplesOnly, followUp: problem.time?.followUp ?? null };
    }

    const doubts = doubtsAbout(context, failure, failedOnGiven);
    report = {
      ...report,
      verdict: failure.verdict,
      doubtful: doubts.length > 0,
      ...evidence(context, failure),
    };
    report.notes.push(...doubts);
    options.onFailure?.(report);
    // A given input is sure to keep the statement's promises, and a smaller input may not.
    const isBestAsItIs = failedOnGiven && (unread.length > 0 || !oracle.knows);
    return options.investigate && !isBestAsItIs
      ? await investigate(context, failure, report)
      : report;
  } catch (error) {
    if (!(error instanceof LoadFailure)) throw error;
    if (report.verdict !== "accepted") return report; // The file changed after it had failed.
    const { verdict, message, line = null } = error.fault;
    return { ...report, verdict, error: { message, line }, prints: error.prints };
  } finally {
    await context.cache?.save();
    context.cache = undefined;
  }
}
