/** The pattern lessons. Reading one is no hint, and records nothing. */
import { oneLine } from "@shared/authoring/text/text.ts";
import { patternOf, readLessons } from "../catalogue/lessons.ts";
import { closest } from "../catalogue/suggest.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { languageNamed } from "../languages/languages.ts";
import { usualLanguage } from "../practice/language_choice.ts";
import { runningMock } from "../practice/mock.ts";
import { type Standing, standings } from "../practice/standing.ts";
import { UsageError } from "../system/errors.ts";
import { KATA } from "../system/paths.ts";

export interface Lesson {
  pattern: string;
  title: string;
  /** Markdown, with the code of one language, and without the list of katas. */
  text: string;
  /** In the order of the tracks. */
  katas: Standing[];
}

function inLanguage(lesson: string, { id }: LanguageInfo): string {
  return lesson.replaceAll("\r\n", "\n").replace(/^## Katas\n[^]*?(?=^## |(?![^]))/m, "").replace(
    /^```(\w*).*\n[^]*?^```$\n*/gm,
    (block, label) => (languageNamed(label)?.id ?? id) === id ? block : "",
  );
}

/** In the order in which the tracks first use them. */
export function lessons(lang: LanguageInfo = usualLanguage()): Lesson[] {
  const texts = readLessons(), mockId = runningMock()?.id;
  const katas = Map.groupBy(standings(), ({ id }) => patternOf(id) ?? "");
  return [...new Set([...katas.keys(), ...texts.keys()])].filter((name) => texts.has(name))
    .map((pattern) => ({
      pattern,
      title: texts.get(pattern)!.match(/^# (.+)/)?.[1] ?? pattern,
      text: inLanguage(texts.get(pattern)!, lang),
      katas: katas.get(pattern)?.filter(({ id }) => id !== mockId) ?? [],
    }));
}

/** By its pattern's name, or a part of that which no other has. */
export function lesson(typed: string, lang?: LanguageInfo): Lesson {
  const all = lessons(lang), wanted = typed.trim().toLowerCase().replace(/[\s_]+/g, "-");
  const exact = all.filter(({ pattern }) => pattern === wanted);
  const found = exact.length > 0 ? exact : all.filter(({ pattern }) => pattern.includes(wanted));
  if (found.length === 1) return found[0];
  const guess = found.map(({ pattern }) => pattern).join(" or ") ||
    closest(wanted, all.map(({ pattern }) => pattern));
  const advice = guess ? `Did you mean ${guess}?` : `See them all with: ${KATA} learn`;
  throw new UsageError(`There is no lesson "${oneLine(typed, 60)}". ${advice}`);
}
