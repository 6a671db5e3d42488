import { oneLine } from "@shared/authoring/text/text.ts";
import { loadProblem } from "../../catalogue/problems.ts";
import { loadLanguage } from "../../languages/languages.ts";
import { historyOf } from "../../practice/history.ts";
import { attemptPath } from "../../practice/places.ts";
import { changeAttempt } from "../../practice/rounds.ts";
import { UsageError } from "../../system/errors.ts";
import { KATA, shown } from "../../system/paths.ts";
import { print } from "../../system/terminal.ts";
import { archivedLines } from "../attempt_text.ts";

export async function run(id: string, number: string | undefined): Promise<void> {
  const history = historyOf(id);
  const wanted = number === undefined
    ? history.at(-1)
    : history.find((old) => old.number === Number(number));
  if (!wanted) {
    const which = number === undefined ? "" : ` ${oneLine(number, 20)}`;
    throw new UsageError(`There is no old attempt${which} at ${id}. See: ${KATA} history ${id}`);
  }
  const language = await loadLanguage(wanted.language), { oneLanguage } = wanted;
  print(
    ...archivedLines(
      id,
      await changeAttempt(await loadProblem(id), { language, old: wanted, oneLanguage }),
    ),
    `Attempt ${wanted.number} is back in ${shown(attemptPath(id, language))}`,
  );
}
