/** What all of the learner's practice adds up to. */
import { historyOf } from "../practice/history.ts";
import { logOf } from "../practice/log.ts";
import type { Mock } from "../practice/preparation.ts";
import { readProgress } from "../practice/progress.ts";
import { type TrackProgress, trackProgress } from "../practice/standing.ts";
import {
  type Days,
  daysPractised,
  failureOf,
  type Recurring,
  recurring,
} from "../practice/stats.ts";
import { listKatas } from "./list.ts";

export interface Stats {
  tracks: TrackProgress[];
  days: Days;
  mistakes: Recurring[];
  verdicts: Recurring[];
  /** Those that have ended, oldest first. */
  mocks: Mock[];
}

export function stats(): Stats {
  const all = listKatas().katas; // It keeps a mock's kata out of its track.
  const events = all.flatMap(({ id }) => logOf(id).map((entry) => ({ ...entry, id })));
  // Practice from before there was a log has only these times.
  const milestones = all.flatMap((
    { id, startedAt, passedAt },
  ) => [startedAt, passedAt, ...historyOf(id).map(({ archivedAt }) => archivedAt)])
    .filter((time): time is string => typeof time === "string" && !isNaN(Date.parse(time)));
  return {
    tracks: trackProgress(all),
    days: daysPractised([...events.map(({ at }) => at), ...milestones], new Date()),
    mistakes: recurring(events, ({ mistake }) => mistake),
    verdicts: recurring(events, failureOf),
    mocks: readProgress().mocks?.filter(({ endedAt }) => endedAt) ?? [],
  };
}
