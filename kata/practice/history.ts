/**
 * Old attempts, kept byte for byte. `history/007.ts` is a solution (or `007.py`, and so on),
 * `history/007/` holds the other files of that attempt, and `history/007.json` says how it went.
 * Only the first is sure to exist.
 */
import { basename, extname, join } from "@std/path";
import type { Problem, Verdict } from "@shared/authoring/contract.ts";
import type { Language, LanguageInfo } from "../languages/language.ts";
import { languageOfFile, LANGUAGES, loadLanguage } from "../languages/languages.ts";
import {
  copy,
  create,
  entriesOf,
  filesIn,
  isFile,
  rename,
  replace,
  textOf,
} from "../system/files.ts";
import { practicePath } from "../system/paths.ts";
import { attemptEntries, attemptIdOf, isAsLaid, renewAttemptId, requireUsable } from "./attempt.ts";
import { locked } from "./lock.ts";
import { attemptPath } from "./places.ts";
import { jsonIn } from "./progress.ts";
import { type KataRecord, timeTaken } from "./record.ts";

/** How an attempt went. */
export interface AttemptSummary {
  /** The attempt's id. */
  attempt?: string;
  archivedAt?: string;
  verdict?: Verdict;
  unchecked?: boolean;
  takenMs?: number | null;
  hints?: number;
  assisted?: boolean;
  /** Only one language's files were archived, and the others stayed. */
  oneLanguage?: boolean;
}

export interface Archived extends AttemptSummary {
  number: number;
  file: string;
  language: LanguageInfo;
  /** The paths of the other files and folders. */
  others: string[];
}

export const stemFor = (number: number): string => String(number).padStart(3, "0");

export function summaryOf(record: KataRecord, now: Date): AttemptSummary {
  const { hints, assisted, unchecked, passedAt } = record;
  const { verdict = passedAt ? "accepted" : undefined } = record, takenMs = timeTaken(record, now);
  return { archivedAt: now.toISOString(), verdict, unchecked, takenMs, hints, assisted };
}

function entryAt(file: string): Archived {
  const stem = file.slice(0, -extname(file).length), language = languageOfFile(file)!;
  // If this is damaged, the attempt itself is still there to restore.
  const summary = jsonIn(textOf(`${stem}.json`)) as AttemptSummary | undefined;
  const others = entriesOf(stem).map(({ name }) => join(stem, name));
  return { ...summary, number: Number(basename(stem)), file, language, others };
}

/** Oldest first. */
export function historyOf(id: string): Archived[] {
  return LANGUAGES.flatMap(({ endings }) => filesIn(practicePath(id, "history"), endings[0]))
    .filter((file) => /^\d+\.\w+$/.test(basename(file)))
    .map(entryAt).sort((a, b) => a.number - b.number);
}

export interface Replacement {
  /** The language of the solution to put in place. */
  language: Language;
  /** The attempt to bring back. Without one, it is the starter. */
  old?: Archived;
  /** Leave the files of other languages where they are. */
  oneLanguage?: boolean;
}

/** Moves these files and folders into the history. `main` is the language that names the entry. */
function archive(
  problem: Problem,
  names: string[],
  main: Language,
  summary: AttemptSummary,
): Archived {
  const { id } = problem, solution = attemptPath(id, main);
  const taken = entriesOf(practicePath(id, "history")).map(({ name }) => parseInt(name) || 0);
  const stem = practicePath(id, "history", stemFor(Math.max(0, ...taken) + 1));
  const file = stem + main.endings[0];
  create(file, isFile(solution) ? Deno.readFileSync(solution) : main.starter(problem));
  const others = names.filter((name) => name !== main.solutionFile);
  try {
    if (others.length > 0) Deno.mkdirSync(stem);
    create(`${stem}.json`, `${JSON.stringify(summary, null, 2)}\n`);
  } catch (error) {
    Deno.removeSync(file); // The disk is full, and the attempt has not moved yet.
    throw error;
  }
  for (const name of others) rename(practicePath(id, name), join(stem, name));
  if (isFile(solution)) Deno.removeSync(solution);
  return entryAt(file);
}

/** Puts an old attempt, or else the starter, in place, once the present one is safe on disk. */
export async function replaceAttempt(
  problem: Problem,
  record: KataRecord,
  { language, old, oneLanguage }: Replacement,
): Promise<Archived | undefined> {
  const { id } = problem, at = (name: string): string => practicePath(id, name);
  const isReplaced = (name: string): boolean =>
    !oneLanguage || languageOfFile(name)?.id === language.id;
  const replaced = (): string[] => attemptEntries(id).map(({ name }) => name).filter(isReplaced);
  const present = await Promise.all(
    LANGUAGES.filter(({ solutionFile }) => replaced().includes(solutionFile)).map(loadLanguage),
  );
  for (const one of [language, ...present]) requireUsable(attemptPath(id, one));
  const isWork = (name: string): boolean =>
    !isFile(at(name)) ||
    ![language, ...present].some((one) => isAsLaid(problem, one, name, textOf(at(name))!));

  return locked(() => {
    const solution = old ? Deno.readFileSync(old.file) : language.starter(problem);
    const worked = present.filter(({ solutionFile }) => isWork(solutionFile));
    const main = worked.find((one) => one.id === record.language) ?? worked[0] ?? present[0] ??
      language;
    // Supplied tests cannot load without their solution, so they go with it.
    const orphans = present.filter((one) => one.id !== language.id)
      .flatMap(({ suppliedTestFile }) => suppliedTestFile ?? []).filter((name) => isFile(at(name)));
    const names = replaced();
    const summary = { attempt: attemptIdOf(id), ...summaryOf(record, new Date()), oneLanguage };
    const archived = names.some(isWork)
      ? archive(problem, [...names, ...orphans], main, summary)
      : undefined;
    if (!archived) {
      for (const name of names) Deno.removeSync(at(name));
      // The learner may have changed one, so it is set aside where no test runner looks.
      for (const name of orphans) rename(at(name), at(`.${name}.unused`));
    }

    replace(attemptPath(id, language), solution);
    for (const path of old?.others ?? []) copy(path, at(basename(path)));
    renewAttemptId(id);
    return archived;
  });
}
