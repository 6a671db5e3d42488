/** The languages that people can practise in. Adding one adds a folder here, and a line below. */
import { extname } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import type { Runner } from "../runners/runner.ts";
import { UsageError } from "../system/errors.ts";
import { later } from "../system/lazy.ts";
import { shown } from "../system/paths.ts";
import type { Language, LanguageCode, LanguageInfo } from "./language.ts";

function info(id: string, name: string, endings: string, hasTests: boolean): LanguageInfo {
  const all = endings.split(" "), testFile = hasTests ? `my_test${all[0]}` : undefined;
  return { id, name, endings: all, solutionFile: `solution${all[0]}`, testFile };
}

export const LANGUAGES: LanguageInfo[] = [
  info("typescript", "TypeScript", ".ts .js .mts .mjs .cts .cjs .tsx", true),
  info("python", "Python", ".py", true),
  info("cpp", "C++", ".cpp .cc .cxx .c++", false),
  info("java", "Java", ".java", false),
];

/** The language of the tool, the references and the submissions. */
export const DEFAULT_LANGUAGE = LANGUAGES[0];

export function languageOfFile(file: string): LanguageInfo | undefined {
  return LANGUAGES.find(({ endings }) => endings.includes(extname(file).toLowerCase()));
}

export function requireLanguageOf(file: string): LanguageInfo {
  const found = languageOfFile(file);
  if (found) return found;
  const known = LANGUAGES.map(({ name, endings }) => `${name} (${endings[0]})`).join(", ");
  throw new UsageError(`${shown(file)} is none of: ${known}. Judge other programs with --cmd.`);
}

export async function loadLanguage(which: LanguageInfo = DEFAULT_LANGUAGE): Promise<Language> {
  const { language } = await later<{ language: LanguageCode }>(
    `./${which.id}/language.ts`,
    import.meta,
  );
  return { ...which, ...language };
}

/** A runner for a file, by its ending. */
export async function runnerFor(problem: Problem, file: string, limitMs?: number): Promise<Runner> {
  return await (await loadLanguage(requireLanguageOf(file))).runner(problem, file, limitMs);
}
