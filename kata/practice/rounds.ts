/** What happens to an attempt, each step with its files, its record, its log and its commit. */
import type { Problem } from "@shared/authoring/contract.ts";
import type { Language } from "../languages/language.ts";
import { layOutAttempt, layOutOwnTest, renewAttemptId } from "./attempt.ts";
import { type Archived, replaceAttempt, type Replacement } from "./history.ts";
import { log } from "./log.ts";
import { attemptLanguages } from "./places.ts";
import { readRecord, updateRecord } from "./progress.ts";
import { type KataRecord, newRound } from "./record.ts";
import { backUp } from "./repository.ts";

/**
 * Writes the starter if this language has no solution file yet, and says whether it did. Hints that
 * were read before the start still count. A second language shares the round of the first.
 */
export function startKata(problem: Problem, language: Language): boolean {
  const { id } = problem, isFirst = attemptLanguages(id).length === 0, now = new Date();
  const isNew = layOutAttempt(problem, language);
  if (!isNew && attemptLanguages(id).length === 1) return false;
  const begun = (record: KataRecord): KataRecord =>
    record.passedAt
      ? newRound(record, now)
      : { ...record, startedAt: now.toISOString(), verdict: undefined, unchecked: undefined };
  updateRecord(id, (record) => ({ ...isFirst ? begun(record) : record, language: language.id }));
  if (isFirst) {
    renewAttemptId(id);
    log(id, { event: "start", language: language.id });
  }
  if (isNew) backUp(`Start ${id}`);
  return isNew;
}

/** Brings back an old attempt, or with none begins a new round. Returns what it archived. */
export async function changeAttempt(
  problem: Problem,
  how: Replacement,
): Promise<Archived | undefined> {
  const { id } = problem, { language, old } = how;
  const archived = await replaceAttempt(problem, readRecord(id), how);
  layOutAttempt(problem, language);
  if (!old?.others.length) layOutOwnTest(problem, language);
  updateRecord(id, (record) => ({
    ...old
      ? { ...record, assisted: true, verdict: old.verdict, unchecked: old.unchecked }
      : newRound(record, new Date()),
    language: language.id,
  }));
  log(id, { event: "start", language: language.id });
  backUp(old ? `Restore attempt ${old.number} at ${id}` : `Reset ${id}`);
  return archived;
}
