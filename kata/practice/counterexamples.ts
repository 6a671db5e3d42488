/** The inputs that an attempt has failed on, and those that the learner saved. They run first. */
import { join } from "@std/path";
import type { NamedInput } from "@shared/authoring/inputs/generated.ts";
import { tidyAnswer } from "@shared/authoring/declaration/output.ts";
import { oneLine } from "@shared/authoring/text/text.ts";
import {
  CASE_NAME,
  readCases,
  stemOf,
  unansweredCases,
  writeIndex,
} from "../catalogue/case_files.ts";
import { isImported, type LoadedProblem } from "../catalogue/problems.ts";
import type { Probe } from "../judge/trials.ts";
import { UsageError } from "../system/errors.ts";
import { create, filesIn, replace, statOf } from "../system/files.ts";
import { practicePath, shown } from "../system/paths.ts";
import { notice } from "./notices.ts";

type PartialCase = { name: string; input: string; output?: string };

const NUMBERED = /^counterexample-(\d{1,9})$/;
const NAME_RULE = "a case's name is up to 60 of a-z, 0-9 and single hyphens";

const folderOf = (id: string): string => practicePath(id, "counterexamples");
const numberIn = (name: string): number => Number(name.match(NUMBERED)?.[1] ?? 0);

/**
 * The counterexamples, newest first, then the learner's own cases, then any of the problem's cases
 * that lack an answer. A saved answer counts only where there is no reference and no solution to
 * check `against`. A case that cannot be run is reported, and left where it is.
 */
export function savedCases(loaded: LoadedProblem, against?: string): Probe[] {
  const { problem, reference } = loaded;
  const folder = folderOf(problem.id), stored = join(loaded.folder, "cases");

  function read(place: string, { name, input, output }: PartialCase): Probe[] {
    const file = join(place, name), path = shown(`${file}.in`);
    try {
      if (!CASE_NAME.test(name)) throw new Error(NAME_RULE);
      const args = problem.parse(input), beyond = problem.breach(args);
      if (beyond) throw new Error(beyond);
      if (output !== undefined) {
        const expected = reference || against ? undefined : tidyAnswer(problem, output);
        return [{ name, args, expected }];
      }
      if (!reference) notice(`${path} has no answer. Write it in ${name}.out beside it.`);
      // The supplied tests have no reference, so they need the answer in a file.
      else if (place === folder) create(`${file}.out`, `${reference(args)}\n`);
      return [{ name, args }];
    } catch (error) {
      notice(`Skipped ${path}: ${(error as Error).message}.`);
      return [];
    }
  }

  const own = [...readCases(folder), ...unansweredCases(folder)]
    .sort((a, b) => numberIn(b.name) - numberIn(a.name)).flatMap((one) => read(folder, one));
  indexCases(problem.id); // The learner may have added or removed some.
  return [...own, ...unansweredCases(stored).flatMap((one) => read(stored, one))];
}

/** Lists the cases that the learner may change, so that `deno test` finds them. */
export function indexCases(id: string): void {
  const folders = [folderOf(id), ...isImported(id) ? [practicePath(id, "cases")] : []];
  folders.filter(statOf).forEach(writeIndex);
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
  const taken = filesIn(folder, ".in").map((file) => numberIn(stemOf(file)));
  let number = Math.max(0, ...taken) + 1;
  while (!write(folder, `counterexample-${number}`, input, expected)) number++;
  return `counterexample-${number}`;
}

/** Saves a case under a name of the learner's, and returns the path of its answer. */
export function saveCase(
  loaded: LoadedProblem,
  { name, args }: NamedInput,
  answer: string,
): string {
  const { problem } = loaded, folder = folderOf(problem.id), beyond = problem.breach(args);
  if (!CASE_NAME.test(name) || name.length > 60) {
    throw new UsageError(`"${oneLine(name, 70)}" will not do: ${NAME_RULE}.`);
  }
  if (beyond) throw new UsageError(`It is not saved, since it is outside the limits: ${beyond}.`);
  const isFree = name !== "counterexample" && loaded.cases().every((one) => one.name !== name);
  if (isFree && write(folder, name, problem.format(args), answer)) {
    return join(folder, `${name}.out`);
  }
  throw new UsageError(`There is a case ${name} already. Choose another name.`);
}
