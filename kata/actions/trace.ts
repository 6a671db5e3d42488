/** Records a solution's steps on one input. */
import { basename } from "@std/path";
import { printable } from "@shared/authoring/text/text.ts";
import { type LoadedProblem, loadProblemFolder } from "../catalogue/problems.ts";
import { savedCases } from "../practice/counterexamples.ts";
import { LoadFailure } from "../runners/runner.ts";
import { UsageError } from "../system/errors.ts";
import { KATA, shown } from "../system/paths.ts";
import { endingAtThrow, type Run, type TracedRun } from "../trace/run.ts";
import { chosenInput, type InputChoice } from "./common/chosen_input.ts";
import { inlineName, LATEST, namedCase } from "./common/named_case.ts";
import { subjectOf, type SubjectRequest } from "./common/subject.ts";
import { runOnce } from "./run.ts";

export interface TraceRequest extends SubjectRequest {
  /** Without one, the latest counterexample, or the first sample while there is none. */
  input?: InputChoice;
}

function usualInput(loaded: LoadedProblem, against?: string): Promise<InputChoice> {
  return namedCase(loaded, LATEST, savedCases(loaded, against))
    .then(({ name }) => ({ case: name }), () => ({ case: "sample-1" }));
}

const refusal = (file: string, { line, message }: NonNullable<Run["error"]>): UsageError =>
  new UsageError(`${shown(file)}${line ? `:${line}` : ""} cannot be traced. ${printable(message)}`);

export async function traceSolution(request: TraceRequest): Promise<TracedRun> {
  const { id } = request, subject = await subjectOf(request);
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
  const chosen = await chosenInput(loaded, choice, against);
  await using runner = await subject.start(problem);
  if (!runner.canBatch) {
    throw new UsageError(
      `${shown(file)} is a whole program, which reads standard input, and only a function or a ` +
        `class can be traced. ${advice}`,
    );
  }
  const run = await runOnce(loaded, runner, file, chosen);
  if (run.verdict === "compile-error") throw refusal(file, run.error!);
  const trace = await language.trace(problem, file, chosen.args).catch((error) => {
    throw error instanceof LoadFailure ? refusal(file, error.fault) : error;
  });
  if (trace.steps.length === 0) {
    const reason = run.error?.message ?? "It ran no function of that file";
    throw new UsageError(`${shown(file)} left no steps to show. ${printable(reason)}.`);
  }
  return {
    ...run,
    name: run.name.startsWith(inlineName("")) ? "your input" : run.name,
    trace: endingAtThrow(trace, run.error),
    title: problem.title,
    fileName: basename(file),
  };
}
