/** The one input of `run`, `trace`, `explain` and `solve`: a text, or a named case. */
import type { Input, Problem } from "@shared/authoring/contract.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { parsed } from "../../catalogue/case_files.ts";
import type { LoadedProblem } from "../../catalogue/problems.ts";
import { answersFrom } from "../../judge/answers.ts";
import { storedCases } from "../../judge/plan.ts";
import type { Probe } from "../../judge/trials.ts";
import { savedCases } from "../../practice/counterexamples.ts";
import { isSample, runningMock } from "../../practice/mock.ts";
import { notice } from "../../practice/notices.ts";
import { namedCase } from "./named_case.ts";

export interface InputText {
  text: string;
  /** Where it came from, such as a file's name, for messages. */
  source?: string;
  /** It was an argument of the command, so a shell may have taken its quotes. */
  isInline?: boolean;
}

export type InputChoice = InputText | { case: string };

/** An input past the statement's limits is accepted, with a warning. */
export function argumentsIn(problem: Problem, input: InputText): Input {
  try {
    const args = parsed(problem, input.text, input.source ?? "Your input");
    const beyond = problem.breach(args);
    if (beyond) notice(`This input is outside the original limits: ${beyond}.`);
    return args;
  } catch (error) {
    if (input.isInline && error instanceof Error && error.message.includes("quotes")) {
      error.message += ` A shell removes the outer quotes, so write it as '"text"'.`;
    }
    throw error;
  }
}

/**
 * `against` is the path of a second solution, to give the expected answer. That is missing where
 * nothing knows it, as for an input outside the limits, and where a mock hides it.
 */
export async function chosenInput(
  loaded: LoadedProblem,
  choice: InputChoice,
  against: string | undefined,
): Promise<Probe> {
  const { problem } = loaded, saved = savedCases(loaded, against);
  const { name, args } = "case" in choice
    ? await namedCase(loaded, choice.case, saved)
    : { name: choice.source ?? "your input", args: argumentsIn(problem, choice) };

  const text = JSON.stringify(args), isMock = runningMock(problem.id) !== undefined;
  const known = [...storedCases(loaded), ...saved].filter((one) => !isMock || isSample(one));
  let expected = known.find((one) => JSON.stringify(one.args) === text)?.expected;
  if (expected === undefined && !isMock && !problem.breach(args)) {
    await using answers = await answersFrom(loaded, against);
    [expected] = await answers.oracle.answers([args]);
  }
  return { name, args, expected: expected === UNKNOWN ? undefined : expected };
}
