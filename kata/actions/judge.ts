/** Gives the verdict on an attempt, a file or a command, and runs the learner's own tests beside it. */
import { loadProblem } from "../catalogue/problems.ts";
import type { TestRun } from "../languages/language.ts";
import { layOutAttempt } from "../practice/attempt.ts";
import { type Judged, judgeSubject, type JudgingOptions } from "./common/judging.ts";
import { subjectOf, type SubjectRequest } from "./common/subject.ts";
import { runOwnTests } from "./own_tests.ts";

export type JudgeRequest = SubjectRequest & Pick<JudgingOptions, "case" | "keep">;

export interface Judgement extends Judged {
  /** The learner's own. Missing if there are none, or if the solution ran past a limit. */
  tests?: TestRun;
}

export interface JudgeEvents extends Pick<JudgingOptions, "signal" | "onFailure"> {
  /** The verdict does not wait for the learner's tests. */
  onVerdict?(judged: Judged): void | Promise<void>;
}

export async function judgeSolution(
  request: JudgeRequest,
  { onVerdict, onFailure, signal }: JudgeEvents = {},
): Promise<Judgement> {
  const { id } = request, subject = await subjectOf(request);
  const lang = subject.isAttempt ? subject.language : undefined;
  if (lang) layOutAttempt(await loadProblem(id), lang); // Brings back deleted supplied tests.

  const runaway = new AbortController();
  let tests: Promise<TestRun | undefined> | undefined;
  function startTests(): void {
    if (tests || !lang || request.case !== undefined) return;
    tests = runOwnTests({ id, lang }, AbortSignal.any([signal ?? runaway.signal, runaway.signal]));
    tests.catch(() => {}); // If the judge throws too, nothing awaits this.
  }
  // The first cases have the cores to themselves.
  const onProgress = (_: string, passed: number): unknown => passed > 0 && startTests();
  const judged = await judgeSubject(subject, { ...request, signal, onFailure, onProgress });
  if (judged.report.verdict.endsWith("-limit")) runaway.abort();
  await onVerdict?.(judged);
  if (!runaway.signal.aborted) startTests();
  return { ...judged, tests: await tests };
}
