/** The inputs that an attempt has failed on, and those that the learner saved. They run first. */
import { join } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import type { NamedInput } from "@shared/authoring/inputs/generated.ts";
import { breach } from "@shared/authoring/declaration/limits.ts";
import { tidyAnswer } from "@shared/authoring/declaration/output.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import { CASE_NAME, readCases, unansweredCases, writeIndex } from "../catalogue/case_files.ts";
import { isImported, type LoadedProblem } from "../catalogue/problems.ts";
import type { Probe } from "../judge/trials.ts";
import { UsageError } from "../system/errors.ts";
import { create, filesIn, replace, statOf } from "../system/files.ts";
import { practicePath, shown } from "../system/paths.ts";
import { notice } from "./notices.ts";

const NAME_RULE = "a case's name is up to 60 of a-z, 0-9 and single hyphens";

const folderOf = (id: string): string => practicePath(id, "counterexamples");
const numberIn = (name: string): number => Number(name.match(/^counterexample-(\d+)$/)?.[1] ?? 0);

/**
 * The counterexamples, newest first, then the learner's own cases, then any of the problem's cases
 * that lack an answer. One that cannot be run is reported, and left where it is.
 */
export function savedCasesOf(
  { problem, folder: home, reference }: LoadedProblem,
  _warn?: unknown,
): Probe[] {
  const folder = folderOf(problem.id), stored = join(home, "cases");

  function read(
    place: string,
    { name, input, output }: { name: string; input: string; output?: string },
  ): Probe[] {
    const file = join(place, name);
    try {
      if (!CASE_NAME.test(name)) throw new Error(NAME_RULE);
      const args = problem.parse(input), beyond = breach(problem, args);
      if (beyond) throw new Error(beyond);
      if (output !== undefined) return [{ name, args, expected: tidyAnswer(problem, output) }];
      // The supplied tests have no reference, so they need the answer in a file.
      if (reference && place === folder) create(`${file}.out`, `${reference(args)}\n`);
      if (!reference) {
        notice(`${shown(`${file}.in`)} has no answer. Write it in ${name}.out beside it.`);
      }
      return [{ name, args }];
    } catch (error) {
      notice(`Skipped ${shown(`${file}.in`)}: ${(error as Error).message}.`);
      return [];
    }
  }

  const own = [...readCases(folder), ...unansweredCases(folder)]
    .sort((a, b) => numberIn(b.name) - numberIn(a.name)).flatMap((one) => read(folder, one));
  // The learner may have added or removed some.
  [folder, ...isImported(problem.id) ? [stored] : []].filter(statOf).forEach(writeIndex);
  return [...own, ...unansweredCases(stored).flatMap((one) => read(stored, one))];
}

/** Writes a case if its name is free, and says whether it was. */
function write(folder: string, name: string, input: string, expected: string): boolean {
  if (statOf(join(folder, `${name}.out`)) || !create(join(folder, `${name}.in`), input)) {
    return false;
  }
  replace(join(folder, `${name}.out`), `${expected}\n`);
  writeIndex(folder);
  return true;
}

/** Saves an input once, and returns its name. */
export function keepCounterexample(id: string, input: string, expected: string): string {
  const folder = folderOf(id), same = readCases(folder).find((stored) => stored.input === input);
  if (same) return same.name;
  const numbers = filesIn(folder, ".in").map((file) =>
    Number(file.match(/counterexample-(\d{1,9})\.in$/)?.[1] ?? 0)
  );
  for (let number = Math.max(0, ...numbers) + 1;; number++) {
    if (write(folder, `counterexample-${number}`, input, expected)) {
      return `counterexample-${number}`;
    }
  }
}

/** Throws unless a new case of the learner's can have this name. */
export function requireFreeName({ problem, cases }: LoadedProblem, name: string): void {
  if (!CASE_NAME.test(name) || name.length > 60) {
    throw new UsageError(`"${oneLine(name, 70)}" will not do: ${NAME_RULE}.`);
  }
  const isTaken = name === "counterexample" || cases().some((stored) => stored.name === name) ||
    [".in", ".out"].some((ending) => statOf(join(folderOf(problem.id), name + ending)));
  if (isTaken) throw new UsageError(`There is a case ${name} already. Choose another name.`);
}

/** Saves a case under a name of the learner's, and returns the path of its answer. */
export function saveCase(problem: Problem, { name, args }: NamedInput, expected: string): string {
  const folder = folderOf(problem.id), beyond = breach(problem, args);
  if (beyond) throw new UsageError(`It is not saved, since it is outside the limits: ${beyond}.`);
  if (write(folder, name, problem.format(args), expected)) return join(folder, `${name}.out`);
  throw new UsageError(`There is a case ${name} already. Choose another name.`);
}
