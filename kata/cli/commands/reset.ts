import { loadProblem } from "../../catalogue/problems.ts";
import type { LanguageInfo } from "../../languages/language.ts";
import { chooseLanguage } from "../../practice/language_choice.ts";
import { attemptLanguages, attemptPath } from "../../practice/places.ts";
import { changeAttempt } from "../../practice/rounds.ts";
import { shown } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";
import { archivedLines, loopLines } from "../attempt_text.ts";

export async function run(id: string, { lang }: { lang?: LanguageInfo }): Promise<void> {
  const problem = await loadProblem(id), language = await chooseLanguage(id, lang);
  const hasOthers = attemptLanguages(id).some((other) => other.id !== language.id);
  const oneLanguage = (lang && hasOthers) || undefined;
  print(
    ...archivedLines(id, await changeAttempt(problem, { language, oneLanguage })),
    `A clean starter is in ${shown(attemptPath(id, language))}`,
    ...loopLines(id, language),
  );
}
