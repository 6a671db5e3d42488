/** Runs an attempt on one input, and may keep that input as a case. It records no verdict. */
import type { Verdict } from "@shared/authoring/contract.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { type LoadedProblem, loadProblemFolder } from "../catalogue/problems.ts";
import { referenceOracle } from "../judge/oracle.ts";
import { type Probe, retried, type Trial } from "../judge/trials.ts";
import { saveCase } from "../practice/counterexamples.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { backUp } from "../practice/repository.ts";
import { LoadFailure, type Runner } from "../runners/runner.ts";
import { shown } from "../system/paths.ts";
import { chosenInput, type InputChoice } from "./common/chosen_input.ts";
import { subjectOf, type SubjectRequest } from "./common/subject.ts";

export interface RunRequest extends SubjectRequest {
  input: InputChoice;
  /** The name under which to keep the input. */
  save?: string;
}

/** What `run --json` prints. */
export interface RunResult {
  problem: string;
  /** The input's. */
  name: string;
  /** `accepted` too where no answer is expected. */
  verdict: Verdict;
  input: string;
  actual: string | null;
  expected: string | null;
  difference: string | null;
  error: { message: string; file: string | null; line: number | null } | null;
  prints: string;
  ms: number;
  saved: string | null;
  /** Where the saved case's answer is written. */
  answerFile: string | null;
}

function loadingTrial(error: unknown): Pick<Trial, "verdict" | "outcome" | "difference"> {
  if (!(error instanceof LoadFailure)) throw error;
  const { fault, prints } = error;
  return { verdict: fault.verdict, outcome: { ms: 0, fault, prints } };
}

/** `file` is the solution's path, unless it is a command. */
export async function runOnce(
  loaded: LoadedProblem,
  runner: Runner,
  file: string | undefined,
  { name, args, expected }: Probe,
): Promise<Omit<RunResult, "saved" | "answerFile">> {
  const { problem } = loaded, context = { loaded, runner, oracle: referenceOracle(loaded) };
  const probe = { name, args, expected: expected ?? UNKNOWN };
  const { verdict, outcome, difference } = await retried(context, probe).catch(loadingTrial);
  const { answer, fault, prints = "", ms } = outcome, place = file ? shown(file) : null;
  return {
    problem: problem.id,
    name,
    verdict,
    input: problem.format(args),
    actual: answer ?? null,
    expected: expected ?? null,
    difference: difference ?? null,
    error: fault ? { message: fault.message, file: place, line: fault.line ?? null } : null,
    prints,
    ms,
  };
}

function keep(loaded: LoadedProblem, name: string, { args, expected }: Probe): string {
  const answer = expected === undefined ? UNKNOWN : loaded.reference?.(args) ?? expected;
  const answerFile = saveCase(loaded, { name, args }, answer);
  backUp(`Save the case ${name} of ${loaded.problem.id}`);
  return shown(answerFile);
}

export async function runInput(request: RunRequest): Promise<RunResult> {
  const { id, save } = request;
  const subject = await subjectOf(request), loaded = await loadProblemFolder(id);
  if (save !== undefined) refuseDuringMock(id, "saved cases");
  const chosen = await chosenInput(loaded, request.input, subject.against);
  await using runner = await subject.start(loaded.problem);
  const answerFile = save === undefined ? null : keep(loaded, save, chosen);
  const result = await runOnce(loaded, runner, subject.file, chosen);
  return { ...result, saved: save ?? null, answerFile };
}
