/** What the user asked to have judged: their attempt, another file, or a command. */
import { basename, dirname, join, relative } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { ANSWERS } from "@shared/authoring/loading/locations.ts";
import { printable } from "@shared/authoring/text/text.ts";
import { foreignReference, isImported } from "../../catalogue/problems.ts";
import type { Language, LanguageInfo } from "../../languages/language.ts";
import { loadLanguage, requireLanguageOf, runnerFor } from "../../languages/languages.ts";
import { requireUsable } from "../../practice/attempt.ts";
import { attemptLanguage } from "../../practice/language_choice.ts";
import { attemptLanguages, attemptPath, bruteForcePath } from "../../practice/places.ts";
import { filesNamed } from "../../runners/command_line.ts";
import { CommandRunner } from "../../runners/command_runner.ts";
import type { Runner } from "../../runners/runner.ts";
import { Untouched, UsageError } from "../../system/errors.ts";
import { isFile, statOf, textOf } from "../../system/files.ts";
import {
  isInside,
  KATA,
  practicePath,
  shellWord,
  shown,
  USER_FOLDER,
  userPath,
} from "../../system/paths.ts";

export interface SubjectOptions {
  lang?: LanguageInfo;
  cmd?: string;
  against?: string;
  /** In milliseconds. */
  timeLimit?: number;
}

export interface SubjectRequest extends SubjectOptions {
  id: string;
  /** A solution to take in place of the attempt. */
  file?: string;
}

export interface Subject {
  /** Missing for a command, as `language` is. */
  file?: string;
  language?: Language;
  isAttempt: boolean;
  /** The second solution, whose answers stand in for the reference's. */
  against?: string;
  /** Set if the user chose one. */
  timeLimit?: number;
  /** The arguments that name this subject again, each after a space. */
  words: string;
  start(problem: Problem): Promise<Runner>;
}

/** Throws if the subject is an attempt that differs from the starter only in its spacing. */
export function requireWritten(problem: Problem, { file, language, isAttempt }: Subject): void {
  const bare = (source: string = ""): string => source.replace(/\s/g, "");
  if (!isAttempt || !file || bare(textOf(file)) !== bare(language!.starter(problem))) return;
  throw new Untouched(`${shown(file)} is still the starter. Write your solution in it, and save.`);
}

function whyNoFile(file: string): string {
  if (statOf(file)) return `${shown(file)} is not a plain file.`;
  try {
    return `${shown(file)} is a broken link to ${printable(Deno.readLinkSync(file))}.`;
  } catch {
    return `There is no file ${shown(file)}.`;
  }
}

/** A file that the user named, in one of the languages. */
export function sourceFile(typed: string): string {
  const file = userPath(typed);
  if (!isFile(file)) throw new UsageError(whyNoFile(file));
  requireLanguageOf(file);
  return file;
}

function attemptFile(id: string, language: LanguageInfo, isChosen: boolean): string {
  const file = attemptPath(id, language), { name, endings, solutionFile } = language;
  requireUsable(id, language);
  if (isFile(file)) return file;
  const renamed = endings.map((ending) => file.slice(0, -endings[0].length) + ending).find(isFile);
  if (renamed) {
    throw new UsageError(
      `Rename ${shown(renamed)} to ${solutionFile}. Its code can stay as it is.`,
    );
  }
  const [which, flag] = isChosen ? [`${name} `, ` --lang ${language.id}`] : ["", ""];
  throw new UsageError(
    `You have no ${which}attempt at ${id} yet. Start one with: ${KATA} start ${id}${flag}`,
  );
}

/** The file that the user named, or else their attempt. */
export async function solutionFile(
  id: string,
  typed: string | undefined,
  lang?: LanguageInfo,
): Promise<string> {
  if (typed === undefined) {
    return attemptFile(id, await attemptLanguage(id, lang), lang !== undefined);
  }
  const file = sourceFile(typed), { id: found, name } = requireLanguageOf(file);
  if (lang === undefined || lang.id === found) return file;
  throw new UsageError(`${shown(file)} is ${name} by its ending, and not ${lang.name}.`);
}

function isSameFile(a: string, b: string): boolean {
  return isFile(a) && isFile(b) && Deno.realPathSync(a) === Deno.realPathSync(b);
}

/** Whether a file is the learner's present work on this problem, in whatever language. */
function isInAttempt(id: string, file: string): boolean {
  if (!statOf(practicePath(id))) return false;
  const folder = Deno.realPathSync(practicePath(id));
  const path = join(Deno.realPathSync(dirname(file)), basename(file));
  return isInside(folder, path) && !ANSWERS.test(join(id, relative(folder, path)));
}

const fileWord = (file: string): string => shellWord(shown(file).replace(/^-/, "./-"));

/** The second solution that the user named, or else the one that is kept with the problem. */
export function secondSolutionFile(id: string, typed?: string): string | undefined {
  if (typed !== undefined) return sourceFile(typed);
  return isImported(id) ? bruteForcePath(id) : foreignReference(id);
}

/** The flag that names an attempt's language, where the kata has more than one. */
export function languageFlag(id: string, language: LanguageInfo): string {
  return attemptLanguages(id).length > 1 ? ` --lang ${language.id}` : "";
}

export async function subjectOf(
  id: string,
  typed: string | undefined,
  options: SubjectOptions,
): Promise<Subject> {
  const { lang, cmd, timeLimit } = options, against = secondSolutionFile(id, options.against);
  const flags = (options.against === undefined ? "" : ` --against ${fileWord(against!)}`) +
    (timeLimit === undefined ? "" : ` --time-limit ${timeLimit}ms`);
  if (cmd !== undefined) {
    if (typed !== undefined) {
      throw new UsageError(
        'Give a file or --cmd, not both. A command of several words needs quotes: --cmd "python3 a.py"',
      );
    }
    if (lang !== undefined) throw new UsageError("Give --lang or --cmd, not both.");
    if (cmd.trim() === "") throw new UsageError("--cmd needs a command.");
    return {
      isAttempt: filesNamed(cmd, USER_FOLDER).some((file) => isInAttempt(id, file)),
      against,
      timeLimit,
      words: ` --cmd ${shellWord(cmd)}${flags}`,
      start: (problem) => Promise.resolve(new CommandRunner(problem, cmd, timeLimit)),
    };
  }
  const file = await solutionFile(id, typed, lang),
    language = await loadLanguage(requireLanguageOf(file));
  return {
    file,
    language,
    isAttempt: isSameFile(file, attemptPath(id, language)),
    against,
    timeLimit,
    words: (typed === undefined ? languageFlag(id, language) : ` ${fileWord(file)}`) + flags,
    start: (problem) => runnerFor(problem, file, timeLimit),
  };
}
