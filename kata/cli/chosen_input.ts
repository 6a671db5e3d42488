/** The one input of `run`, `trace` and `explain`: a file, standard input or a named case. */
import type { Input } from "@shared/authoring/contract.ts";
import { breach } from "@shared/authoring/declaration/limits.ts";
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { storedCases } from "../judge/plan.ts";
import { UsageError } from "../system/errors.ts";
import { shown, userPath } from "../system/paths.ts";
import { note } from "../system/terminal.ts";
import { answersFrom } from "./answers.ts";
import { readInput } from "./input.ts";
import { savedCases } from "./judging.ts";
import { namedCase } from "./named_case.ts";

export interface InputChoice {
  /** A path, or "-" for standard input. With neither this nor `case`, standard input is read. */
  file?: string;
  case?: string;
  /** The path of a second solution, to give the expected answer. */
  against?: string;
}

export interface ChosenInput {
  name: string;
  args: Input;
  /** Missing where nothing knows it, as for an input outside the limits. */
  expected?: string;
}

export async function chosenInput(
  loaded: LoadedProblem,
  choice: InputChoice,
  warn: (text: string) => void = note,
): Promise<ChosenInput> {
  const { problem } = loaded, { file = "-", against } = choice;
  if (choice.file !== undefined && choice.case !== undefined) {
    throw new UsageError("Give an input or --case, not both.");
  }
  const saved = savedCases(loaded, against, warn);
  const { name, args } = choice.case === undefined
    ? { name: file === "-" ? "your input" : shown(userPath(file)), args: readInput(problem, file) }
    : await namedCase(loaded, choice.case, saved);

  const text = JSON.stringify(args);
  let { expected } =
    [...storedCases(loaded), ...saved].find((known) => JSON.stringify(known.args) === text) ?? {};
  if (expected === undefined && !breach(problem, args)) {
    await using answers = await answersFrom(loaded, against);
    [expected] = await answers.oracle.answers([args]);
  }
  return { name, args, expected: expected === UNKNOWN ? undefined : expected };
}
