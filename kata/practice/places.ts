/** What lies where in `practice/<id>/`. */
import { extname } from "@std/path";
import type { LanguageInfo } from "../languages/language.ts";
import { DEFAULT_LANGUAGE, languageOfFile, LANGUAGES } from "../languages/languages.ts";
import { isFile } from "../system/files.ts";
import { practicePath } from "../system/paths.ts";

/** Holds a random name for the present attempt, by which `sync` tells it from any other. */
export const ATTEMPT_ID = ".attempt";

/** The tool's own, which outlive an attempt. */
const KEPT = ["history", "counterexamples", ...LANGUAGES.flatMap((l) => l.suppliedTestFile ?? [])];
/** What makes up an imported problem: these, and programs with these stems in any language. */
const PROBLEM = ["problem.ts", "README.md", "cases"], PROGRAMS = ["generate", "brute_force"];

export function attemptPath(id: string, language: LanguageInfo = DEFAULT_LANGUAGE): string {
  return practicePath(id, language.solutionFile);
}

/** The languages in which a kata has a solution file. */
export function attemptLanguages(id: string): LanguageInfo[] {
  return LANGUAGES.filter((language) => isFile(attemptPath(id, language)));
}

/** The second solution that is kept with an imported problem, in any language. */
export function bruteForcePath(id: string): string | undefined {
  return LANGUAGES.flatMap(({ endings }) => endings)
    .map((ending) => practicePath(id, `brute_force${ending}`)).find(isFile);
}

export function isPartOfProblem(name: string): boolean {
  const stem = name.slice(0, name.length - extname(name).length);
  return PROBLEM.includes(name) || (PROGRAMS.includes(stem) && languageOfFile(name) !== undefined);
}

/** Whether a file or folder of this name is part of the attempt. A hidden one is an editor's. */
export function isPartOfAttempt(name: string, isImported: boolean): boolean {
  return !name.startsWith(".") && !KEPT.includes(name) && !(isImported && isPartOfProblem(name));
}
