/** From a solution and a plan to a report: run, hunt, shrink, confirm, diagnose. It stores nothing. */
import { LoadFailure, moduleLimitOf, TIME_LIMIT_MS } from "../runners/runner.ts";
import { later } from "../system/lazy.ts";
import type { Effort } from "./hunt/hunt.ts";
import type { Stage } from "./plan.ts";
import type { Report } from "./report.ts";
import { runStages } from "./stages.ts";
import { type OnProgress, Tally } from "./tally.ts";
import type { JudgeContext } from "./trials.ts";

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

/** Only a plain run is in a hurry. Any other gives each stage this many times its budget. */
const LONG_RUN_FACTOR = 10;

/** A pass is `unchecked` if the second solution answered only this many inputs for each that it skipped. */
const LEAST_CHECKED = 0.1;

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
      const { hunt } = await later<typeof import("./hunt/hunt.ts")>("./hunt/hunt.ts", import.meta);
      await hunt(context, effort, tally, options.uses);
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

    const { failureReport, investigate } = await later<typeof import("./failure.ts")>(
      "./failure.ts",
      import.meta,
    );
    report = failureReport(context, failure, failedOnGiven, report);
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
