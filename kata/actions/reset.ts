/** Archives an attempt, and begins a new round with a clean starter. */
import { loadProblem } from "../catalogue/problems.ts";
import type { LanguageInfo } from "../languages/language.ts";
import type { Archived } from "../practice/history.ts";
import { chooseLanguage } from "../practice/language_choice.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { attemptLanguages, attemptPath } from "../practice/places.ts";
import { changeAttempt } from "../practice/rounds.ts";
import type { KataRequest } from "./common/subject.ts";

/** With `lang`, the files of other languages stay. */
export async function reset(
  { id, lang }: KataRequest,
): Promise<{ language: LanguageInfo; file: string; archived?: Archived }> {
  refuseDuringMock(id, "reset");
  const problem = await loadProblem(id), language = await chooseLanguage(id, lang);
  const hasOthers = attemptLanguages(id).some((other) => other.id !== language.id);
  const oneLanguage = (lang && hasOthers) || undefined;
  const archived = await changeAttempt(problem, { language, oneLanguage });
  return { language, file: attemptPath(id, language), archived };
}
