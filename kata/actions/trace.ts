/** Records a solution's steps on one input. */
import { basename } from "@std/path";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { printable } from "@shared/authoring/text/text.ts";
import { type LoadedProblem, loadProblemFolder } from "../catalogue/problems.ts";
import { referenceOracle } from "../judge/oracle.ts";
import { storedCases } from "../judge/plan.ts";
import { retried } from "../judge/trials.ts";
import { savedCases } from "../practice/counterexamples.ts";
import { LoadFailure } from "../runners/runner.ts";
import { UsageError } from "../system/errors.ts";
import { KATA, shown } from "../system/paths.ts";
import { endingAtThrow, type TracedRun } from "../trace/run.ts";
import { chosenInput, type InputChoice } from "./common/chosen_input.ts";
import { inlineName, LATEST, namedCase } from "./common/named_case.ts";
import { subjectOf, type SubjectRequest } from "./common/subject.ts";

export interface TraceRequest extends SubjectRequest {
  /** Without one, the latest counterexample, or the first sample while there is none. */
  input?: InputChoice;
}

async function usualInput(loaded: LoadedProblem, against?: string): Promise<InputChoice> {
  const { name } = await namedCase(loaded, LATEST, savedCases(loaded, against))
    .catch((error) =>
      [...storedCases(loaded)].find(({ name }) => name === "sample-1") ?? Promise.reject(error)
    );
  return { case: name };
}

export async function traceSolution(request: TraceRequest): Promise<TracedRun> {
  const { id } = request, subject = await subjectOf(id, request.file, request);
  const { against } = subject, file = subject.file!, language = subject.language!;
  const advice = `See its prints on one input with: ${KATA} run ${id}${subject.words}`;
  if (!language.trace) {
    throw new UsageError(
      `${language.name} cannot be traced: only TypeScript, JavaScript and Python can. ` +
        `${advice} --case ${LATEST}`,
    );
  }
  const loaded = await loadProblemFolder(id), { problem } = loaded;
  const choice = request.input ?? await usualInput(loaded, against);
  const { name, args, expected } = await chosenInput(loaded, choice, against);
  await using runner = await subject.start(problem);
  if (!runner.canBatch) {
    throw new UsageError(
      `${shown(file)} is a whole program, which reads standard input, and only a function or a ` +
        `class can be traced. ${advice}`,
    );
  }
  try {
    const context = { loaded, runner, oracle: referenceOracle(loaded) };
    const probe = { name, args, expected: expected ?? UNKNOWN };
    const { verdict, outcome: { answer, fault, prints }, difference } = await retried(
      context,
      probe,
    );
    const trace = await language.trace(problem, file, args);
    if (trace.steps.length === 0) {
      const reason = fault?.message ?? "It ran no function of that file";
      throw new UsageError(`${shown(file)} left no steps to show. ${printable(reason)}.`);
    }
    return {
      trace: endingAtThrow(trace, fault),
      title: problem.title,
      fileName: basename(file),
      inputName: name.startsWith(inlineName("")) ? "your input" : name,
      input: problem.format(args),
      verdict,
      actual: answer,
      expected,
      difference,
      error: fault,
      prints,
    };
  } catch (error) {
    if (!(error instanceof LoadFailure)) throw error;
    const { line, message } = error.fault;
    throw new UsageError(
      `${shown(file)}${line ? `:${line}` : ""} cannot be traced. ${printable(message)}`,
    );
  }
}
