/** Which language a verb means, when `--lang` may have been left out. */
import { loadProblem } from "../catalogue/problems.ts";
import type { Language, LanguageInfo } from "../languages/language.ts";
import { DEFAULT_LANGUAGE, LANGUAGES, loadLanguage } from "../languages/languages.ts";
import { statOf, textOf } from "../system/files.ts";
import { shown } from "../system/paths.ts";
import { notice } from "./notices.ts";
import { attemptLanguages, attemptPath } from "./places.ts";
import { readProgress, readRecord, updateProgress } from "./progress.ts";

const withId = (id: string | undefined): LanguageInfo | undefined =>
  LANGUAGES.find((language) => language.id === id);

/** The language of a kata that has no attempt yet. */
export function usualLanguage(): LanguageInfo {
  return withId(readProgress().language) ?? DEFAULT_LANGUAGE;
}

/**
 * The language that a kata was last started or judged in. An untouched starter gives way to a
 * solution in another language that was saved after it.
 */
async function presentLanguage(id: string): Promise<LanguageInfo> {
  const present = attemptLanguages(id);
  if (present.length < 2) return present[0] ?? usualLanguage();
  const recorded = readRecord(id).language;
  const last = present.find((language) => language.id === recorded) ?? present[0];
  const savedAt = (language: LanguageInfo): number =>
    Number(statOf(attemptPath(id, language))?.mtime);
  const newest = present.reduce((a, b) => savedAt(b) > savedAt(a) ? b : a, last);
  if (newest === last) return last;
  const starter = (await loadLanguage(last)).starter(await loadProblem(id));
  if (textOf(attemptPath(id, last)) === starter) return newest;
  notice(
    `This is your ${last.name} attempt. For ${shown(attemptPath(id, newest))}, ` +
      `which was saved later, add --lang ${newest.id}`,
  );
  return last;
}

export async function attemptLanguage(id: string, chosen?: LanguageInfo): Promise<Language> {
  return await loadLanguage(chosen ?? await presentLanguage(id));
}

/** For a verb that lays out an attempt. A chosen language becomes that of the next kata too. */
export function chooseLanguage(id: string, chosen?: LanguageInfo): Promise<Language> {
  if (chosen) updateProgress((progress) => progress.language = chosen.id);
  return attemptLanguage(id, chosen);
}
