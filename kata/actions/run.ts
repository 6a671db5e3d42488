/** Runs an attempt on one input, and may keep that input as a case. It records no verdict. */
import type { Verdict } from "@shared/authoring/contract.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { type LoadedProblem, loadProblemFolder } from "../catalogue/problems.ts";
import { referenceOracle } from "../judge/oracle.ts";
import { type Trial, trials } from "../judge/trials.ts";
import { saveCase } from "../practice/counterexamples.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { backUp } from "../practice/repository.ts";
import { LoadFailure, type Runner } from "../runners/runner.ts";
import { shown } from "../system/paths.ts";
import { type ChosenInput, chosenInput, type InputChoice } from "./common/chosen_input.ts";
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

async function runOnce(
  loaded: LoadedProblem,
  runner: Runner,
  { name, args, expected = UNKNOWN }: ChosenInput,
): Promise<Pick<Trial, "verdict" | "outcome" | "difference">> {
  const context = { loaded, runner, oracle: referenceOracle(loaded) };
  try {
    const run = trials(context, [{ name, args, expected }], { capture: true });
    return (await Array.fromAsync(run))[0];
  } catch (error) {
    if (!(error instanceof LoadFailure)) throw error;
    const { fault, prints } = error;
    return { verdict: fault.verdict, outcome: { ms: 0, fault, prints } };
  }
}

function keep(loaded: LoadedProblem, name: string, { args, expected }: ChosenInput): string {
  const answer = expected === undefined ? UNKNOWN : loaded.reference?.(args) ?? expected;
  const answerFile = saveCase(loaded, { name, args }, answer);
  backUp(`Save the case ${name} of ${loaded.problem.id}`);
  return shown(answerFile);
}

export async function runInput(request: RunRequest): Promise<RunResult> {
  const { id, save } = request;
  const subject = await subjectOf(id, request.file, request), loaded = await loadProblemFolder(id);
  if (save !== undefined) refuseDuringMock(id, "saved cases");
  const chosen = await chosenInput(loaded, request.input, subject.against);
  await using runner = await subject.start(loaded.problem);
  const answerFile = save === undefined ? null : keep(loaded, save, chosen);
  const { verdict, outcome, difference = null } = await runOnce(loaded, runner, chosen);
  const { answer = null, fault, prints = "", ms } = outcome;
  const file = subject.file ? shown(subject.file) : null;
  return {
    problem: id,
    name: chosen.name,
    verdict,
    input: loaded.problem.format(chosen.args),
    actual: answer,
    expected: chosen.expected ?? null,
    difference,
    error: fault ? { message: fault.message, file, line: fault.line ?? null } : null,
    prints,
    ms,
    saved: save ?? null,
    answerFile,
  };
}
