/** Records a verdict on an attempt, and saves its counterexample. */
import type { Problem } from "@shared/authoring/contract.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { foreignReference, isImported, type LoadedProblem } from "../../catalogue/problems.ts";
import type { Report } from "../../judge/report.ts";
import { keepCounterexample } from "../../practice/counterexamples.ts";
import { recordVerdict } from "../../practice/rounds.ts";
import type { SourceVersion } from "../../practice/source_version.ts";
import { whenDue } from "../../practice/standing.ts";
import type { Subject } from "./subject.ts";

/** An input that broke a limit is not saved above this size, if its name brings it back. */
const KEPT_BYTES = 2000;

/** Whether the case that failed can be run again by its name. One that the hunt made cannot. */
export const isNamed = ({ cases }: Report): boolean => !/^hunt-\d+$/.test(cases.at(-1)!.name);

/** A pass that counted, and what the learner can do with it. */
export interface Pass {
  /** When the kata is due again, such as "in 3 days". */
  due: string;
  /** The catalogue's katas have a model solution, and take submissions. */
  isInCatalogue: boolean;
}

/** Why a verdict can neither make a pass nor withdraw one, if so. */
function whyItDoesNotCount(
  problem: Problem,
  { against, timeLimit, language }: Subject,
  report: Report,
): string | undefined {
  if (against !== foreignReference(problem.id) && !isImported(problem.id)) {
    return "the answers were not the reference's";
  }
  if (report.examplesOnly) return "only the examples' answers were checked";
  if (report.doubtful) return "the failure is doubtful";
  if (timeLimit === undefined) return undefined;
  // A command may have a longer limit, since the usual one is meant for compiled speed.
  const usual = language?.timeLimitMs(problem) ?? Infinity;
  if (report.verdict === "accepted" && timeLimit > usual) {
    return "the time limit was longer than the problem's";
  }
  if (report.verdict === "time-limit" && timeLimit < usual) {
    return "the time limit was shorter than the problem's";
  }
}

/** `source` is the solution as it was when it was judged. */
export function recordReport(
  problem: Problem,
  subject: Subject,
  report: Report,
  source: SourceVersion,
): { advice: string[]; pass?: Pass } {
  const objection = whyItDoesNotCount(problem, subject, report), { id } = problem;
  const how = { source, counts: objection === undefined, language: subject.language?.id };
  const { record, isWithdrawn } = recordVerdict(id, report, how);
  if (isWithdrawn) return { advice: ["This same solution had passed, so that pass is withdrawn."] };
  if (report.verdict !== "accepted") return { advice: [] };
  if (objection) return { advice: [`This is not recorded as a pass, since ${objection}.`] };
  return { advice: [], pass: { due: whenDue(record), isInCatalogue: !isImported(id) } };
}

/** Saves the counterexample, unless it is doubtful or large and generated, and returns its name. */
export function saveCounterexample(
  { problem, reference }: LoadedProblem,
  { against }: Subject,
  report: Report,
  isAsked: boolean,
): string | undefined {
  const { input, expected } = report.counterexample!;
  const isBulky = report.verdict.endsWith("-limit") && input.length > KEPT_BYTES && isNamed(report);
  if (!isAsked && (report.doubtful || isBulky)) return undefined;
  const answer = reference && against ? reference(problem.parse(input)) : expected;
  return keepCounterexample(problem.id, input, answer || UNKNOWN);
}
