/** What the logs of all katas add up to. */
import { dayOf } from "../catalogue/assignments.ts";
import type { LogEntry } from "./log.ts";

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

export type KataEvent = LogEntry & { id: string };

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
export function recurring(
  events: KataEvent[],
  name: (event: KataEvent) => string | undefined,
): Recurring[] {
  return [...Map.groupBy(events, name)].filter(([what, found]) =>
    what !== undefined && found.length > 1
  )
    .map(([what, found]) => ({
      what: what!,
      katas: [...new Set(found.map(({ id }) => id))],
      rounds: new Set(found.map(({ id, attempt }) => `${id} ${attempt}`)).size,
      times: found.length,
    }))
    .sort((a, b) => b.rounds - a.rounds || b.times - a.times);
}

export function failureOf({ event }: LogEntry): string | undefined {
  return /^(wrong-answer|too-slow)$|-(limit|error)$/.test(event) ? event : undefined;
}
