/** Brings back an old attempt, and archives the present one first. */
import { loadProblem } from "../catalogue/problems.ts";
import { loadLanguage } from "../languages/languages.ts";
import { type Archived, historyOf } from "../practice/history.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { attemptPath } from "../practice/places.ts";
import { changeAttempt } from "../practice/rounds.ts";
import { UsageError } from "../system/errors.ts";
import { KATA } from "../system/paths.ts";

/** Without a number, the latest. */
export async function restore(
  { id, number }: { id: string; number?: number },
): Promise<{ number: number; file: string; archived?: Archived }> {
  refuseDuringMock(id, "old attempts");
  const old = historyOf(id).findLast((one) => number === undefined || one.number === number);
  if (!old) {
    const which = number === undefined ? "" : ` ${number}`;
    throw new UsageError(`There is no old attempt${which} at ${id}. See: ${KATA} history ${id}`);
  }
  const language = await loadLanguage(old.language), { oneLanguage } = old;
  const archived = await changeAttempt(await loadProblem(id), { language, old, oneLanguage });
  return { number: old.number, file: attemptPath(id, language), archived };
}
