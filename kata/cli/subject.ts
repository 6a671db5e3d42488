/** What the user asked to have judged: their attempt, another file, or a command. */
import { basename, dirname, extname, join, relative } from "@std/path";
import type { Problem } from "@shared/authoring/contract.ts";
import { ANSWERS } from "@shared/authoring/loading/sources.ts";
import { printable } from "@shared/authoring/text.ts";
import { isImported } from "../catalogue/problems.ts";
import { UsageError } from "../system/errors.ts";
import { isFile, statOf } from "../system/files.ts";
import {
  isInside,
  KATA,
  practicePath,
  shellWord,
  shown,
  USER_FOLDER,
  userPath,
} from "../system/paths.ts";
import { attemptPath, requireUsable } from "../practice/attempt.ts";
import { filesNamed } from "../runners/command_line.ts";
import { CommandRunner } from "../runners/command_runner.ts";
import type { Runner } from "../runners/runner.ts";
import { Sandbox } from "../languages/typescript/sandbox.ts";

export interface SubjectOptions {
  cmd?: string;
  against?: string;
  /** In milliseconds. */
  timeLimit?: number;
}

export interface Subject {
  /** Missing for a command. */
  file?: string;
  isAttempt: boolean;
  /** The module whose answers stand in for the reference's. */
  against?: string;
  /** Set if the user chose one. */
  timeLimit?: number;
  /** The arguments that name this subject again, each after a space. */
  words: string;
  start(problem: Problem): Runner;
}

function whyNoFile(file: string): string {
  if (statOf(file)) return `${shown(file)} is not a plain file.`;
  try {
    return `${shown(file)} is a broken link to ${printable(Deno.readLinkSync(file))}.`;
  } catch {
    return `There is no file ${shown(file)}.`;
  }
}

/** The module that the user named, or else their attempt. */
export function solutionFile(id: string, typed: string | undefined): string {
  const file = typed === undefined ? attemptPath(id) : userPath(typed);
  if (typed === undefined) requireUsable(id);
  if (typed === undefined && !isFile(file)) {
    const renamed = file.replace(/ts$/, "js");
    if (isFile(renamed)) {
      throw new UsageError(
        `Rename ${shown(renamed)} to solution.ts. It may hold plain JavaScript.`,
      );
    }
    throw new UsageError(`You have no attempt at ${id} yet. Start one with: ${KATA} start ${id}`);
  }
  if (!isFile(file)) {
    throw new UsageError(whyNoFile(file));
  }
  if (!/^\.([cm]?[jt]s|tsx)$/i.test(extname(file))) {
    throw new UsageError(
      `${shown(file)} is not a TypeScript or JavaScript module. Judge other programs with --cmd.`,
    );
  }
  return file;
}

function isAttempt(id: string, file: string): boolean {
  return isFile(attemptPath(id)) && Deno.realPathSync(file) === Deno.realPathSync(attemptPath(id));
}

/** Whether a file is the learner's present work on this problem, in whatever language. */
function isInAttempt(id: string, file: string): boolean {
  if (!statOf(practicePath(id))) return false;
  const folder = Deno.realPathSync(practicePath(id));
  const path = join(Deno.realPathSync(dirname(file)), basename(file));
  return isInside(folder, path) && !ANSWERS.test(join(id, relative(folder, path)));
}

const fileWord = (file: string): string => shellWord(shown(file).replace(/^-/, "./-"));

/** The file that the user named, or else, for an imported problem, their brute force. */
function rivalFile(id: string, typed: string | undefined): string | undefined {
  if (typed !== undefined) return solutionFile(id, typed);
  const beside = join(dirname(attemptPath(id)), "brute_force.ts");
  return isImported(id) && isFile(beside) ? beside : undefined;
}

export function subjectOf(id: string, typed: string | undefined, options: SubjectOptions): Subject {
  const { cmd, timeLimit } = options, against = rivalFile(id, options.against);
  const flags = (options.against === undefined ? "" : ` --against ${fileWord(against!)}`) +
    (timeLimit === undefined ? "" : ` --time-limit ${timeLimit}ms`);
  if (cmd !== undefined) {
    if (typed !== undefined) {
      throw new UsageError(
        'Give a file or --cmd, not both. A command of several words needs quotes: --cmd "python3 a.py"',
      );
    }
    if (cmd.trim() === "") throw new UsageError("--cmd needs a command.");
    return {
      isAttempt: filesNamed(cmd, USER_FOLDER).some((file) => isInAttempt(id, file)),
      against,
      timeLimit,
      words: ` --cmd ${shellWord(cmd)}${flags}`,
      start: (problem) => new CommandRunner(problem, cmd, timeLimit),
    };
  }
  const file = solutionFile(id, typed);
  return {
    file,
    isAttempt: isAttempt(id, file),
    against,
    timeLimit,
    words: (typed === undefined ? "" : ` ${fileWord(file)}`) + flags,
    start: (problem) => new Sandbox(problem, file, timeLimit),
  };
}
