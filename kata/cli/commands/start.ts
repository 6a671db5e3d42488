import { loadProblem, statementOf } from "../../catalogue/problems.ts";
import type { LanguageInfo } from "../../languages/language.ts";
import { layOutOwnTest } from "../../practice/attempt.ts";
import { chooseLanguage } from "../../practice/language_choice.ts";
import { attemptPath } from "../../practice/places.ts";
import { changeAttempt, startKata } from "../../practice/rounds.ts";
import { nextUp, standings } from "../../practice/standing.ts";
import { KATA, shown } from "../../system/paths.ts";
import { bold, print } from "../../system/terminal.ts";
import { archivedLines, loopLines } from "../attempt_text.ts";
import { markdown } from "../layout.ts";

export async function run(
  chosen: string | undefined,
  { lang }: { lang?: LanguageInfo },
): Promise<void> {
  const all = standings(),
    kata = chosen === undefined ? nextUp(all) : all.find(({ id }) => id === chosen);
  if (kata === undefined) {
    return print(
      "Every kata is passed, and nothing is due.",
      `  To do one again:    ${KATA} reset <id>`,
      `  To bring a problem: ${KATA} import`,
    );
  }
  const { id, assigned } = kata, isDue = chosen === undefined && kata.state === "due";
  const problem = await loadProblem(id), language = await chooseLanguage(id, lang);
  const archived = isDue ? await changeAttempt(problem, { language }) : undefined;
  const isNew = isDue || startKata(problem, language),
    file = bold(shown(attemptPath(id, language)));
  layOutOwnTest(problem, language);
  print(
    ...markdown(statementOf(id)),
    "",
    ...(assigned ? [`Your group has it in ${assigned.name}, due ${assigned.due}.`] : []),
    ...(isDue ? [`${id} is due again.`, ...archivedLines(id, archived)] : []),
    isNew ? `Write your solution in ${file}` : `Your attempt is still in ${file}, untouched.`,
    ...(isNew ? [] : [`  To start clean:  ${KATA} reset ${id}`]),
    ...loopLines(id, language),
  );
}
