/** Gives the verdict on an attempt, a file or a command, and runs the learner's own tests beside it. */
import { loadProblem, loadProblemFolder } from "../catalogue/problems.ts";
import type { TestRun } from "../languages/language.ts";
import { layOutAttempt } from "../practice/attempt.ts";
import { judgeAndRecord, type Judged, type JudgingEvents } from "./common/judging.ts";
import { subjectOf, type SubjectRequest } from "./common/subject.ts";
import { runOwnTests } from "./own_tests.ts";

export interface JudgeRequest extends SubjectRequest {
  /** The name of the one case to run. */
  case?: string;
  /** Save the counterexample even if it is doubtful. */
  keep?: boolean;
}

export interface Judgement extends Judged {
  /** The learner's own. Missing if there are none, or if the solution ran past a limit. */
  tests?: TestRun;
}

export interface JudgeEvents extends JudgingEvents {
  /** The verdict does not wait for the learner's tests. */
  onVerdict?(judged: Judged): void;
}

export async function judgeSolution(
  request: JudgeRequest,
  { onVerdict, ...events }: JudgeEvents,
): Promise<Judgement> {
  const { id, file, case: only, keep } = request, { signal } = events;
  const subject = await subjectOf(id, file, request), problem = await loadProblem(id);
  const lang = subject.isAttempt ? subject.language : undefined;
  if (lang) layOutAttempt(problem, lang); // Brings back supplied tests that were deleted.
  await using runner = await subject.start(problem);

  const runaway = new AbortController();
  let tests: Promise<TestRun | undefined> | undefined;
  function startTests(): void {
    if (tests || !lang || only !== undefined) return;
    const stop = AbortSignal.any(signal ? [signal, runaway.signal] : [runaway.signal]);
    tests = runOwnTests({ id, lang }, stop);
    tests.catch(() => {}); // If the judge throws too, nothing awaits this.
  }
  const judged = await judgeAndRecord(await loadProblemFolder(id), subject, runner, {
    ...events,
    only,
    keep,
    onProgress(stage, passed): void {
      if (passed > 0) startTests(); // The first cases have the cores to themselves.
      events.onProgress?.(stage, passed);
    },
  });
  onVerdict?.(judged);
  if (judged.report.verdict.endsWith("-limit")) runaway.abort();
  else startTests();
  return { ...judged, tests: await tests };
}
