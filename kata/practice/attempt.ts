/** The learner's folder for one problem. Nothing here overwrites a file. */

import { join } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { printable } from "@shared/authoring/text.ts";
import { readCases, writeIndex } from "../catalogue/case_files.ts";
import { folderOf, isImported } from "../catalogue/problems.ts";
import { UsageError } from "../system/errors.ts";
import { create, entriesOf, isFile, isLink, statOf } from "../system/files.ts";
import {
  DENO,
  isInside,
  practicePath,
  ROOT,
  shellWord,
  shown,
  USER_FOLDER,
} from "../system/paths.ts";
import { attemptPath, isPartOfAttempt, OWN_TEST, SOLUTION } from "./places.ts";
import { layOutSuite } from "../languages/typescript/testing/supplied_suite.ts";
import { firstTestFile } from "../languages/typescript/testing/test_text.ts";

export { attemptPath };

/** Throws if something that is no file has the solution's name, or a broken link leads to it. */
export function requireUsable(id: string): void {
  for (const path of [practicePath(), practicePath(id), attemptPath(id)]) {
    if (!isLink(path)) continue;
    try {
      Deno.statSync(path);
    } catch {
      const target = printable(Deno.readLinkSync(path));
      throw new UsageError(`${shown(path)} is a broken link to ${target}. Mend it or delete it.`);
    }
  }
  if (statOf(attemptPath(id))?.isFile === false) {
    throw new UsageError(`${shown(attemptPath(id))} is not a plain file. Move it away.`);
  }
}

/** A new attempt's files, by name. */
export function starterFiles(problem: Problem): Record<string, string> {
  return {
    [SOLUTION]: problem.starter,
    [OWN_TEST]: firstTestFile(
      { problem, folder: folderOf(problem.id) },
      readCases(join(folderOf(problem.id), "cases")),
    ),
  };
}

/** The files and folders of the attempt, at its top level. */
export function attemptEntries(id: string): Deno.DirEntry[] {
  const imported = isImported(id);
  return entriesOf(practicePath(id)).filter(({ name }) => isPartOfAttempt(name, imported));
}

export function layOutOwnTest(problem: Problem): void {
  create(
    practicePath(problem.id, OWN_TEST),
    firstTestFile(
      { problem, folder: folderOf(problem.id) },
      readCases(join(folderOf(problem.id), "cases")),
    ),
  );
}

/**
 * Writes whichever files are missing, and says whether the solution was one of them. The learner's
 * own test file comes only with a new solution, since they may have deleted it on purpose.
 */
export function layOutAttempt(problem: Problem): boolean {
  const { id, starter } = problem;
  requireUsable(id);
  const isNew = create(attemptPath(id), starter);
  if (isNew) layOutOwnTest(problem);
  layOutSuite({ problem, folder: folderOf(id) });
  writeIndex(practicePath(id, "counterexamples"));
  const cases = join(folderOf(id), "cases");
  if (isImported(id) || !isFile(join(cases, "index.ts"))) writeIndex(cases);
  return isNew;
}

/** The command that runs an attempt's tests, from where the user stands. */
export function testCommand(id: string): string {
  if (isInside(ROOT, USER_FOLDER)) return `${DENO} test ${shellWord(shown(practicePath(id)))}`;
  return `cd ${shellWord(shown(ROOT))} && ${DENO} test practice/${id}`;
}
