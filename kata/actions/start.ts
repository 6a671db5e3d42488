/** Lays out an attempt at a kata: the one that is named, or the one that comes next. */
import { patternOf } from "../catalogue/lessons.ts";
import { loadProblem } from "../catalogue/problems.ts";
import type { LanguageInfo } from "../languages/language.ts";
import { layOutOwnTest } from "../practice/attempt.ts";
import type { Archived } from "../practice/history.ts";
import { chooseLanguage } from "../practice/language_choice.ts";
import { attemptPath } from "../practice/places.ts";
import { hasEverPassed } from "../practice/record.ts";
import { changeAttempt, startKata } from "../practice/rounds.ts";
import type { Standing } from "../practice/standing.ts";
import type { KataRequest } from "./common/subject.ts";
import { listKatas } from "./list.ts";
import { statement } from "./statement.ts";

export interface Started {
  id: string;
  language: LanguageInfo;
  file: string;
  /** Markdown. */
  statement: string;
  /** False if the attempt was there already. */
  isNew: boolean;
  /** It was chosen because it is due, so a new round has begun. */
  isDue: boolean;
  archived?: Archived;
  assigned: Standing["assigned"];
  /** The pattern whose lesson to offer. */
  lesson?: string;
}

/** A kata's pattern, if the learner has not yet met it in this track. */
function newPattern(kata: Standing, all: Standing[]): string | undefined {
  const met = all.filter((other) =>
    other.track === kata.track && (other.state !== "new" || hasEverPassed(other))
  );
  const pattern = patternOf(kata.id);
  return met.some(({ id }) => patternOf(id) === pattern) ? undefined : pattern;
}

/** Returns nothing if no kata is named, every one is passed, and none is due. */
export async function start(
  { id: chosen, lang }: Partial<KataRequest>,
): Promise<Started | undefined> {
  const { katas, next } = listKatas();
  const kata = chosen === undefined ? next : katas.find(({ id }) => id === chosen);
  if (!kata) return undefined;
  const { id, assigned } = kata, isDue = chosen === undefined && kata.state === "due";
  const problem = await loadProblem(id), language = await chooseLanguage(id, lang);
  const archived = isDue ? await changeAttempt(problem, { language }) : undefined;
  const isNew = isDue || startKata(problem, language);
  layOutOwnTest(problem, language);
  return {
    id,
    language,
    file: attemptPath(id, language),
    statement: await statement(id, language),
    isNew,
    isDue,
    archived,
    assigned,
    lesson: newPattern(kata, katas),
  };
}
