/** The languages that people can practise in. Adding one adds a folder here, and a line below. */
import { basename, dirname, extname } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { moduleLimitOf, type Runner } from "../runners/runner.ts";
import { whyUnconfined } from "../system/confine.ts";
import { UsageError } from "../system/errors.ts";
import { textOf } from "../system/files.ts";
import { later } from "../system/lazy.ts";
import { shown } from "../system/paths.ts";
import type { Language, LanguageCode, LanguageInfo, ProgramSupport } from "./language.ts";

function info(id: string, name: string, endings: string, hasTests: boolean): LanguageInfo {
  const all = endings.split(" "), testFile = hasTests ? `my_test${all[0]}` : undefined;
  return { id, name, endings: all, solutionFile: `solution${all[0]}`, testFile };
}

export const LANGUAGES: LanguageInfo[] = [
  {
    ...info("typescript", "TypeScript", ".ts .js .mts .mjs .cts .cjs .tsx", true),
    suppliedTestFile: "solution_test.ts",
  },
  { ...info("python", "Python", ".py", true), suppliedTestFile: "kata_testing.py" },
  info("cpp", "C++", ".cpp .cc .cxx .c++", false),
  info("java", "Java", ".java", false),
];

/** The language of the tool, the references and the submissions. */
export const DEFAULT_LANGUAGE = LANGUAGES[0];

export function languageOfFile(file: string): LanguageInfo | undefined {
  return LANGUAGES.find(({ endings }) => endings.includes(extname(file).toLowerCase()));
}

/** By its id, its name or a file ending, such as `cpp`, `C++` or `py`. */
export function languageNamed(typed: string): LanguageInfo | undefined {
  const word = typed.toLowerCase().replace(/^javascript$/, "js").replace(/^python3$/, "py");
  return LANGUAGES.find(({ id, endings }) => id === word || endings.includes(`.${word}`));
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
  const timeLimitMs = (problem: Problem): number => language.timeFactor * moduleLimitOf(problem);
  return { ...which, ...language, timeLimitMs };
}

export const programSupport = async (which: LanguageInfo): Promise<ProgramSupport> =>
  (await loadLanguage(which)).programs();

/**
 * Call this before running other people's code. It throws `UsageError` where the file would run with
 * the user's rights. Deno confines TypeScript on every system.
 */
export function requireConfinement(file: string): void {
  const language = requireLanguageOf(file), why = language !== DEFAULT_LANGUAGE && whyUnconfined();
  if (!why) return;
  throw new UsageError(
    `${
      shown(file)
    } was not run: it may be someone else's, and ${language.name} cannot be confined here. ${why}.`,
  );
}

/**
 * Parsing a file to see if it is a whole program is slow, so that is skipped if it calls or defines
 * the entry. Not for a contest problem, whose programs often have a `solve` too.
 */
function mayBeProgram({ entry, signature }: Problem, file: string): boolean {
  const source = textOf(file);
  if (source === undefined) return false;
  const mention = new RegExp(`\\b${RegExp.escape(entry)}\\s*[(=:{}<,;]`);
  return signature.params[0] === "text" || !mention.test(source);
}

/** A runner for a file, by its ending. An encode-decode pair gets one process for each half. */
export async function runnerFor(
  problem: Problem,
  file: string,
  limitMs?: number,
  isCheap?: boolean,
): Promise<Runner> {
  if (basename(dirname(file)) === "submissions") requireConfinement(file);
  const language = await loadLanguage(requireLanguageOf(file));
  const program = mayBeProgram(problem, file) &&
    await (await later<typeof import("./programs.ts")>("./programs.ts", import.meta))
      .programRunner(language, problem, file, limitMs);
  if (program) return program;
  limitMs ??= language.timeLimitMs(problem);
  const first = await language.runner(problem, file, limitMs, isCheap);
  if (problem.signature.decoder === undefined) return first;
  const { roundTripRunner } = await later<typeof import("../runners/round_trip.ts")>(
    "../runners/round_trip.ts",
    import.meta,
  );
  return roundTripRunner(first, await language.runner(problem, file, limitMs, isCheap));
}
