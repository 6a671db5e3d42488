/** From a failing trial to its report: describe it, shrink it, confirm it, and name the mistake. */
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { diagnose } from "./diagnose.ts";
import { outline } from "./outline.ts";
import type { Report } from "./report.ts";
import { Shrinker } from "./shrink.ts";
import { type JudgeContext, mayBeTooLarge, retried, type Trial } from "./trials.ts";

const KEEPS_STATE =
  "This input passes when it is the first. Does the solution keep state between " +
  "calls, such as a table outside the function, or depend on chance?";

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

/** `isGiven` says whether the input came from the problem's folder or the learner. */
export function failureReport(
  context: JudgeContext,
  failure: Trial,
  isGiven: boolean,
  report: Report,
): Report {
  const doubts = doubtsAbout(context, failure, isGiven), notes = [...report.notes, ...doubts];
  const { verdict } = failure;
  return { ...report, ...evidence(context, failure), verdict, doubtful: doubts.length > 0, notes };
}

export async function investigate(
  context: JudgeContext,
  failure: Trial,
  first: Report,
): Promise<Report> {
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
