/** What the user asked to have judged: their attempt, another file, or a command. */
import { basename, dirname, join, relative } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { ANSWERS } from "@shared/authoring/loading/locations.ts";
import { foreignReference, isImported } from "../../catalogue/problems.ts";
import type { Language, LanguageInfo } from "../../languages/language.ts";
import { loadLanguage, requireLanguageOf, runnerFor } from "../../languages/languages.ts";
import { requireUsable } from "../../practice/attempt.ts";
import { attemptLanguage } from "../../practice/language_choice.ts";
import { attemptLanguages, attemptPath, bruteForcePath } from "../../practice/places.ts";
import { filesNamed } from "../../runners/command_line.ts";
import type { Runner } from "../../runners/runner.ts";
import { Untouched, UsageError } from "../../system/errors.ts";
import { isFile, statOf, textOf } from "../../system/files.ts";
import { later } from "../../system/lazy.ts";
import {
  isInside,
  KATA,
  practicePath,
  shellWord,
  shown,
  USER_FOLDER,
  userPath,
} from "../../system/paths.ts";

export interface KataRequest {
  id: string;
  lang?: LanguageInfo;
}

export interface SubjectRequest extends KataRequest {
  /** A solution to take in place of the attempt. */
  file?: string;
  cmd?: string;
  against?: string;
  /** In milliseconds. */
  timeLimit?: number;
}

export interface Subject {
  id: string;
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

/** A file that the user named, in one of the languages. */
export function sourceFile(typed: string): string {
  const file = userPath(typed);
  requireUsable(file);
  if (!isFile(file)) throw new UsageError(`There is no file ${shown(file)}.`);
  requireLanguageOf(file);
  return file;
}

async function attemptFile(id: string, chosen: LanguageInfo | undefined): Promise<string> {
  const language = await attemptLanguage(id, chosen), file = attemptPath(id, language);
  requireUsable(file);
  if (isFile(file)) return file;
  const renamed = language.endings.map((end) => file.replace(/\.\w+$/, end)).find(isFile);
  const [which, flag] = chosen ? [`${chosen.name} `, ` --lang ${chosen.id}`] : ["", ""];
  throw new UsageError(
    renamed
      ? `Rename ${shown(renamed)} to ${language.solutionFile}. Its code can stay as it is.`
      : `You have no ${which}attempt at ${id} yet. Start one with: ${KATA} start ${id}${flag}`,
  );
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

export async function subjectOf(request: SubjectRequest): Promise<Subject> {
  const { id, file: typed, lang, cmd, timeLimit } = request;
  const against = secondSolutionFile(id, request.against), common = { id, against, timeLimit };
  const flags = (request.against === undefined ? "" : ` --against ${fileWord(against!)}`) +
    (timeLimit === undefined ? "" : ` --time-limit ${timeLimit}ms`);
  if (cmd !== undefined) {
    const advice = 'A command of several words needs quotes: --cmd "python3 a.py"';
    if (typed !== undefined) throw new UsageError(`Give a file or --cmd, not both. ${advice}`);
    if (lang !== undefined) throw new UsageError("Give --lang or --cmd, not both.");
    if (cmd.trim() === "") throw new UsageError("--cmd needs a command.");
    type Commands = typeof import("../../runners/command_runner.ts");
    const { CommandRunner } = await later<Commands>("../../runners/command_runner.ts", import.meta);
    return {
      ...common,
      isAttempt: filesNamed(cmd, USER_FOLDER).some((file) => isInAttempt(id, file)),
      words: ` --cmd ${shellWord(cmd)}${flags}`,
      start: (problem) => Promise.resolve(new CommandRunner(problem, cmd, timeLimit)),
    };
  }
  const file = typed === undefined ? await attemptFile(id, lang) : sourceFile(typed);
  const language = await loadLanguage(requireLanguageOf(file));
  if (lang && lang.id !== language.id) {
    throw new UsageError(`${shown(file)} is ${language.name} by its ending, and not ${lang.name}.`);
  }
  return {
    ...common,
    file,
    language,
    isAttempt: isSameFile(file, attemptPath(id, language)),
    words: (typed === undefined ? languageFlag(id, language) : ` ${fileWord(file)}`) + flags,
    start: (problem) => runnerFor(problem, file, timeLimit),
  };
}
