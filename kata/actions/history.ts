/** Each round of a kata, with its files and what happened in it. */
import { attemptIdOf } from "../practice/attempt.ts";
import { type AttemptSummary, historyOf, summaryOf } from "../practice/history.ts";
import { type LogEntry, logOf } from "../practice/log.ts";
import { refuseDuringMock } from "../practice/mock.ts";
import { attemptLanguages, attemptPath } from "../practice/places.ts";
import { readRecord } from "../practice/progress.ts";

export interface Round extends AttemptSummary {
  /** Null for the present one. */
  number: number | null;
  /** The solution's file first. */
  files: string[];
  events: LogEntry[];
}

/** Oldest first. */
export function history(id: string): Round[] {
  refuseDuringMock(id, "old attempts");
  const events = Map.groupBy(logOf(id), ({ attempt }) => attempt);
  const rounds = historyOf(id).map(({ file, others, language: _, ...old }): Round => ({
    ...old,
    files: [file, ...others],
    events: events.get(old.attempt!) ?? [],
  }));
  const files = attemptLanguages(id).map((language) => attemptPath(id, language));
  if (files.length === 0) return rounds;
  const { archivedAt: _, ...now } = summaryOf(readRecord(id), new Date());
  return [...rounds, { ...now, number: null, files, events: events.get(attemptIdOf(id)) ?? [] }];
}
