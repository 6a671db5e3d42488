/** The learner's folder for one problem. Nothing here overwrites their work. */
import { dirname, join } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { printable } from "@shared/authoring/text/text.ts";
import { readCases, writeIndex } from "../catalogue/case_files.ts";
import { folderOf, isImported } from "../catalogue/problems.ts";
import type { Language } from "../languages/language.ts";
import { DEFAULT_LANGUAGE } from "../languages/languages.ts";
import { UsageError } from "../system/errors.ts";
import {
  create,
  entriesOf,
  isFile,
  isLink,
  rename,
  replace,
  statOf,
  textOf,
} from "../system/files.ts";
import { practicePath, shown } from "../system/paths.ts";
import { runningMock } from "./mock.ts";
import { ATTEMPT_ID, attemptPath, isPartOfAttempt } from "./places.ts";

function isBrokenLink(path: string): boolean {
  if (!isLink(path)) return false;
  try {
    return !statOf(path);
  } catch {
    return true; // It leads round in a circle.
  }
}

/** Throws if something that is no file has a solution's name, or a broken link leads to it. */
export function requireUsable(file: string): void {
  const broken = [dirname(dirname(file)), dirname(file), file].find(isBrokenLink);
  if (broken) {
    const target = printable(Deno.readLinkSync(broken));
    throw new UsageError(`${shown(broken)} is a broken link to ${target}. Mend it or delete it.`);
  }
  if (statOf(file)?.isFile !== false) return;
  throw new UsageError(`${shown(file)} is not a plain file. Move it away, or name another.`);
}

/** Empty for an attempt from a release that gave none. */
export function attemptIdOf(id: string): string {
  return textOf(practicePath(id, ATTEMPT_ID))?.trim() ?? "";
}

export function renewAttemptId(id: string): void {
  replace(practicePath(id, ATTEMPT_ID), `${crypto.randomUUID()}\n`);
}

function firstTestFile(problem: Problem, { tests }: Language): string | undefined {
  const folder = folderOf(problem.id);
  return tests?.firstFile({ problem, folder }, readCases(join(folder, "cases")));
}

/** Whether this file is still as `start` wrote it, and so holds none of the learner's work. */
export function isAsLaid(
  problem: Problem,
  language: Language,
  name: string,
  text: string,
): boolean {
  if (name === language.solutionFile) return text === language.starter(problem);
  return name === language.testFile && text === firstTestFile(problem, language);
}

/** The files and folders of the attempt, at its top level. */
export function attemptEntries(id: string): Deno.DirEntry[] {
  const imported = isImported(id);
  return entriesOf(practicePath(id)).filter(({ name }) => isPartOfAttempt(name, imported));
}

export function layOutOwnTest(problem: Problem, language: Language): void {
  const text = firstTestFile(problem, language);
  if (text !== undefined) create(practicePath(problem.id, language.testFile!), text);
}

function moveIfFree(from: string, to: string): void {
  if (isFile(from) && !isFile(to)) rename(from, to);
}

/**
 * Writes whichever files are missing, and says whether the solution was one of them. The learner's
 * own test file comes only with a new solution, since they may have deleted it on purpose.
 */
export function layOutAttempt(problem: Problem, language: Language): boolean {
  const { id } = problem, folder = folderOf(id), file = attemptPath(id, language);
  requireUsable(file);
  const isNew = !isFile(file) && create(file, language.starter(problem));
  if (isNew) layOutOwnTest(problem, language);
  // During a mock, the supplied tests have a name that `deno test` does not see.
  const name = DEFAULT_LANGUAGE.suppliedTestFile!;
  const suite = practicePath(id, name), hidden = practicePath(id, `.${name}.mock`);
  moveIfFree(hidden, suite);
  language.tests?.layOutSupplied?.({ problem, folder });
  if (runningMock(id)) moveIfFree(suite, hidden);
  writeIndex(practicePath(id, "counterexamples"));
  const cases = join(folder, "cases");
  if (isImported(id) || !isFile(join(cases, "index.ts"))) writeIndex(cases);
  return isNew;
}
