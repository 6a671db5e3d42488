/** What happens to an attempt, each step with its files, its record, its log and its commit. */
import type { Problem } from "@shared/authoring/contract.ts";
import { fullSizeMs, type Report } from "../judge/report.ts";
import type { Language } from "../languages/language.ts";
import { layOutAttempt, layOutOwnTest, renewAttemptId } from "./attempt.ts";
import { type Archived, replaceAttempt, type Replacement } from "./history.ts";
import { log } from "./log.ts";
import { attemptLanguages } from "./places.ts";
import { readProgress, recordOf, updateRecord } from "./progress.ts";
import { afterPass, type KataRecord, newRound, withdrawn } from "./record.ts";
import { backUp } from "./repository.ts";
import { hasPassed, type SourceVersion } from "./source_version.ts";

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
  const archived = await replaceAttempt(problem, recordOf(readProgress(), id), how);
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

export function recordHelp(
  id: string,
  event: "hint" | "editorial",
  change: (record: KataRecord) => KataRecord,
): void {
  const before = recordOf(readProgress(), id), after = updateRecord(id, change);
  if (after.hints !== before.hints || after.assisted !== before.assisted) log(id, { event });
}

/**
 * `counts` tells whether the verdict can make a pass, or withdraw one. A command has no `language`.
 */
export function recordVerdict(
  id: string,
  report: Report,
  { source, counts, language }: { source: SourceVersion; counts: boolean; language?: string },
): { record: KataRecord; isWithdrawn: boolean } {
  const { verdict, mistake, examplesOnly: unchecked } = report;
  let isWithdrawn = false;
  function changed(record: KataRecord): KataRecord {
    if (!counts) return record;
    if (verdict === "accepted") {
      const passed = afterPass(record, new Date(), fullSizeMs(report));
      return { ...passed, passedSources: { ...passed.passedSources, [source.name]: source.hash } };
    }
    if (!hasPassed(record, source)) return record;
    // The pass stands while a solution in another language has earned it too.
    const { [source.name]: _, ...passedSources } = record.passedSources ?? {};
    isWithdrawn = Object.keys(passedSources).length === 0;
    return isWithdrawn ? withdrawn(record) : { ...record, passedSources };
  }
  backUp(`Judge ${id}: ${verdict}`);
  const record = updateRecord(id, (record) => ({
    ...changed(record),
    verdict,
    unchecked: unchecked || undefined,
    language: language ?? record.language,
  }));
  const event = unchecked ? "unchecked" : verdict;
  const pass = isWithdrawn ? "withdrawn" : event === "accepted" && !counts ? "none" : undefined;
  log(id, { event, language, mistake: mistake ?? undefined, pass });
  return { record, isWithdrawn };
}
