/** What all of the learner's practice adds up to. */
import { dayOf } from "../catalogue/assignments.ts";
import { historyOf } from "../practice/history.ts";
import { type LogEntry, logOf } from "../practice/log.ts";
import type { Mock } from "../practice/preparation.ts";
import { readProgress } from "../practice/progress.ts";
import { isTime } from "../practice/record.ts";
import { type TrackProgress, trackProgress } from "../practice/standing.ts";
import { listKatas } from "./list.ts";

export interface Days {
  /** Local dates, oldest first. */
  dates: string[];
  /** Days in a row, up to today or yesterday. */
  streak: number;
  longestStreak: number;
}

export interface Recurring {
  /** A known mistake's lesson, or a verdict. */
  what: string;
  katas: string[];
  rounds: number;
  times: number;
}

export interface Stats {
  tracks: TrackProgress[];
  days: Days;
  mistakes: Recurring[];
  verdicts: Recurring[];
  /** Those that have ended, oldest first. */
  mocks: Mock[];
}

/** Counted in UTC, where every day is as long as any other. */
const dayBefore = (day: string): string => new Date(Date.parse(day) - 1).toISOString().slice(0, 10);

export function daysPractised(times: string[], now: Date): Days {
  const dates = [...new Set(times.map((time) => dayOf(new Date(time))))].sort();
  const streakTo = new Map<string, number>(), today = dayOf(now);
  for (const day of dates) streakTo.set(day, 1 + (streakTo.get(dayBefore(day)) ?? 0));
  const streak = streakTo.get(today) ?? streakTo.get(dayBefore(today)) ?? 0;
  return { dates, streak, longestStreak: Math.max(0, ...streakTo.values()) };
}

/** What came more than once. `watch` logs a mistake at every save, so rounds count before times. */
function recurring(events: (LogEntry & { id: string })[], name: typeof failureOf): Recurring[] {
  return [...Map.groupBy(events.filter(name), name)].map(([what, found]) => ({
    what: what!,
    katas: [...new Set(found.map(({ id }) => id))],
    rounds: new Set(found.map(({ id, attempt }) => `${id} ${attempt}`)).size,
    times: found.length,
  })).filter(({ times }) => times > 1).sort((a, b) => b.rounds - a.rounds || b.times - a.times);
}

export function failureOf({ event }: LogEntry): string | undefined {
  return /^(wrong-answer|too-slow)$|-(limit|error)$/.test(event) ? event : undefined;
}

export function stats(): Stats {
  const all = listKatas().katas; // It keeps a mock's kata out of its track.
  const events = all.flatMap(({ id }) => logOf(id).map((entry) => ({ ...entry, id })));
  // Practice from before there was a log has only these times.
  const archived = all.flatMap(({ id }) => historyOf(id)).map(({ archivedAt }) => archivedAt);
  const milestones = [...archived, ...all.flatMap((kata) => [kata.startedAt, kata.passedAt])];
  return {
    tracks: trackProgress(all),
    days: daysPractised([...events.map(({ at }) => at), ...milestones.filter(isTime)], new Date()),
    mistakes: recurring(events, ({ mistake }) => mistake),
    verdicts: recurring(events, failureOf),
    mocks: readProgress().mocks?.filter(({ endedAt }) => endedAt) ?? [],
  };
}
