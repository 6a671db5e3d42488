/** A kata's hints, one at a time, and its editorial with the model solution. */
import { join } from "@std/path";
import { editorialOf, patternOf } from "../catalogue/lessons.ts";
import { folderOf, hintsOf, referenceFile } from "../catalogue/problems.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { requireLanguageOf } from "../languages/languages.ts";
import { attemptLanguage } from "../practice/language_choice.ts";
import { log } from "../practice/log.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { readRecord, updateRecord } from "../practice/progress.ts";
import { afterEditorial } from "../practice/record.ts";
import { UsageError } from "../system/errors.ts";
import { isFile, textOf } from "../system/files.ts";

export interface Hints {
  /** The Markdown of those that the learner has had in this round. */
  seen: string[];
  total: number;
}

export interface Editorial {
  /** Markdown. */
  text: string;
  pattern?: string;
  /** The model solution. */
  solution: string;
  language: LanguageInfo;
}

/** Records nothing. */
export function seenHints(id: string): Hints {
  refuseDuringMock(id, "hints");
  const all = hintsOf(id);
  return { seen: all.slice(0, readRecord(id).hints), total: all.length };
}

/** Counts one more hint as seen, if one is left. */
export function nextHint(id: string): Hints {
  const { seen, total } = seenHints(id);
  if (total === 0) throw new UsageError(`${id} has no hints yet.`);
  updateRecord(id, (record) => ({ ...record, hints: Math.min(record.hints + 1, total) }));
  if (seen.length < total) log(id, { event: "hint" });
  return seenHints(id);
}

/** It counts as help only before a pass. */
export async function editorial(id: string, lang?: LanguageInfo): Promise<Editorial> {
  refuseDuringMock(id, "editorial");
  const text = editorialOf(id), own = await attemptLanguage(id, lang);
  if (text === undefined) throw new UsageError(`${id} has no editorial.`);
  const fileIn = ({ solutionFile }: LanguageInfo): string => join(folderOf(id), solutionFile);
  const language = isFile(fileIn(own)) ? own : requireLanguageOf(referenceFile(id));
  const { before, after } = updateRecord(id, afterEditorial);
  if (after.assisted !== before.assisted) log(id, { event: "editorial" });
  return { text, pattern: patternOf(id), solution: textOf(fileIn(language))!, language };
}
