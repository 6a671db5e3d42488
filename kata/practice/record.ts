/** One kata's progress, and the rules by which it changes. Times are ISO 8601 strings. */
import type { Verdict } from "@shared/authoring/contract.ts";
import { count } from "@shared/authoring/text/text.ts";

/** Days until a kata is due again, by the number of clean passes in a row. */
const INTERVALS = [1, 3, 7, 14, 30, 60, 120];
export const DAY_MS = 86_400_000;

/** How many of the known wrong solutions the learner's tests caught. */
export interface Score {
  caught: number;
  total: number;
}

/** A round runs from `start` or `reset` to the next `reset`. */
export interface KataRecord {
  startedAt: string | null;
  /** Hints shown in this round. */
  hints: number;
  /** The editorial or an old attempt was opened in this round. */
  assisted: boolean;
  /** This round's first pass. */
  passedAt: string | null;
  passes: number;
  cleanStreak: number;
  dueAt: string | null;
  /** The shortest time from the start of a round to its pass. */
  bestSolveMs: number | null;
  /** The least total time on the full-size cases. */
  bestRunMs: number | null;
  /** The attempt's latest verdict. */
  verdict?: Verdict;
  /** That verdict was `accepted`, with only the examples' answers compared. */
  unchecked?: boolean;
  bestGrade?: Score;
  /** The id of the language that the attempt was last started or judged in. */
  language?: string;
  /** For each solution file that passed in this round, a hash of its source at the time. */
  passedSources?: Record<string, string>;
  /** What this round's pass changed, as it was, in case the pass is withdrawn. */
  beforePass?: Pick<KataRecord, "cleanStreak" | "dueAt" | "bestSolveMs" | "bestRunMs">;
  /** The editorial was opened after this round's pass. That is help only if the pass is withdrawn. */
  reviewed?: boolean;
}

export const BLANK: Readonly<KataRecord> = {
  startedAt: null,
  hints: 0,
  assisted: false,
  passedAt: null,
  passes: 0,
  cleanStreak: 0,
  dueAt: null,
  bestSolveMs: null,
  bestRunMs: null,
};

export const isTime = (value: unknown): value is string =>
  typeof value === "string" && !isNaN(Date.parse(value));
const isTimeOrNull = (value: unknown): boolean => value === null || isTime(value);
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && value as number >= 0;
const isSpan = (value: unknown): boolean =>
  value === null || (Number.isFinite(value) && value as number >= 0);

const IS_SOUND: Record<keyof KataRecord, (value: unknown) => boolean> = {
  startedAt: isTimeOrNull,
  hints: isCount,
  assisted: (value) => typeof value === "boolean",
  passedAt: isTimeOrNull,
  passes: isCount,
  cleanStreak: isCount,
  dueAt: isTimeOrNull,
  bestSolveMs: isSpan,
  bestRunMs: isSpan,
  verdict: (value) => value === undefined || (typeof value === "string" && /^[a-z-]+$/.test(value)),
  unchecked: (value) => value === undefined || typeof value === "boolean",
  reviewed: (value) => value === undefined || typeof value === "boolean",
  language: (value) => value === undefined || typeof value === "string",
  passedSources: (value) => value === undefined || (typeof value === "object" && value !== null),
  beforePass(value): boolean {
    const { cleanStreak, dueAt, bestSolveMs, bestRunMs } = (value ?? {}) as KataRecord;
    return value === undefined ||
      (isCount(cleanStreak) && isTimeOrNull(dueAt) && isSpan(bestSolveMs) && isSpan(bestRunMs));
  },
  bestGrade(value): boolean {
    const { caught, total } = (value ?? {}) as Score;
    return value === undefined || (isCount(caught) && isCount(total) && caught <= total);
  },
};

/** A stored record with its bad fields made blank, and the names of those. */
export function mended(stored: Record<string, unknown>): [KataRecord, string[]] {
  const bad = (Object.keys(IS_SOUND) as (keyof KataRecord)[])
    .filter((field) => !IS_SOUND[field](stored[field]));
  const sound = Object.entries(stored).filter(([field]) => !(bad as string[]).includes(field));
  return [{ ...BLANK, ...Object.fromEntries(sound) }, bad];
}

export const hasEverPassed = ({ passes, passedAt }: KataRecord): boolean =>
  passes > 0 || passedAt !== null;

export function whenDue({ dueAt }: KataRecord): string {
  if (dueAt === null) return "";
  const days = Math.ceil((Date.parse(dueAt) - Date.now()) / DAY_MS);
  return days <= 0 ? "now" : `in ${count(days, "day")}`;
}

/** The record without this round's verdict and pass. */
function unjudged(record: KataRecord): KataRecord {
  const { verdict: _a, unchecked: _b, passedSources: _c, beforePass: _d, reviewed: _e, ...rest } =
    record;
  return { ...rest, passedAt: null };
}

export function newRound(record: KataRecord, now: Date): KataRecord {
  return { ...unjudged(record), startedAt: now.toISOString(), hints: 0, assisted: false };
}

/** A pass is clean if it had no help. A pass before the due date never moves that date later. */
function scheduled(record: KataRecord, now: Date): Pick<KataRecord, "cleanStreak" | "dueAt"> {
  const due = record.dueAt === null ? -Infinity : Date.parse(record.dueAt);
  const isClean = record.hints === 0 && !record.assisted, isEarly = now.getTime() < due;
  if (isClean && isEarly) return { cleanStreak: record.cleanStreak, dueAt: record.dueAt };
  const cleanStreak = isClean ? record.cleanStreak + 1 : 0;
  const next = now.getTime() + INTERVALS[Math.min(cleanStreak, INTERVALS.length - 1)] * DAY_MS;
  return { cleanStreak, dueAt: new Date(isEarly ? Math.min(next, due) : next).toISOString() };
}

function least(...values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? Math.min(...known) : null;
}

/** From the start of the round to its pass, or else to now. */
export function timeTaken({ startedAt, passedAt }: KataRecord, now: Date): number | null {
  const ms = (passedAt ? Date.parse(passedAt) : now.getTime()) - Date.parse(startedAt ?? "");
  return ms >= 0 ? ms : null;
}

/** Only a round's first pass moves the schedule. */
export function afterPass(record: KataRecord, now: Date, runMs: number): KataRecord {
  const bestRunMs = least(record.bestRunMs, Number(runMs.toFixed(3)));
  if (record.passedAt) return { ...record, bestRunMs };
  const { cleanStreak, dueAt, bestSolveMs } = record;
  return {
    ...unjudged(record),
    beforePass: { cleanStreak, dueAt, bestSolveMs, bestRunMs: record.bestRunMs },
    ...scheduled(record, now),
    passedAt: now.toISOString(),
    passes: record.passes + 1,
    bestSolveMs: least(record.bestSolveMs, record.assisted ? null : timeTaken(record, now)),
    bestRunMs,
  };
}

/** As if this round had not passed. Where an older release kept no `beforePass`, it is a guess. */
export function withdrawn(record: KataRecord): KataRecord {
  const passes = Math.max(0, record.passes - 1);
  const { cleanStreak, dueAt, bestSolveMs, bestRunMs } = record.beforePass ??
    (passes === 0
      ? BLANK
      : { ...record, cleanStreak: Math.max(0, record.cleanStreak - 1), dueAt: record.passedAt });
  const restored = { passes, cleanStreak, dueAt, bestSolveMs, bestRunMs };
  return { ...unjudged(record), ...restored, assisted: record.assisted || !!record.reviewed };
}

export function afterEditorial(record: KataRecord): KataRecord {
  return record.passedAt ? { ...record, reviewed: true } : { ...record, assisted: true };
}

export function withGrade(record: KataRecord, score: Score | undefined): KataRecord {
  const best = record.bestGrade;
  return score && (!best || score.caught >= best.caught) ? { ...record, bestGrade: score } : record;
}

/** One record from two machines' own. `base` is what they last agreed on. */
export function mergedRecord(base: KataRecord, ours: KataRecord, theirs: KataRecord): KataRecord {
  const isUnchanged = (side: KataRecord): boolean => JSON.stringify(side) === JSON.stringify(base);
  if (isUnchanged(ours) || isUnchanged(theirs)) return isUnchanged(ours) ? theirs : ours;
  const gain = ({ passes }: KataRecord): number => Math.max(0, passes - base.passes);
  const lastEvent = ({ passedAt, startedAt }: KataRecord): number =>
    Date.parse(passedAt ?? startedAt ?? "") || 0;
  // The round and the schedule come from a side that has passed since, and then from the later.
  const [other, lead] = [theirs, ours].sort((a, b) =>
    Math.sign(gain(a)) - Math.sign(gain(b)) || lastEvent(a) - lastEvent(b)
  );
  const isOneRound = other.startedAt === lead.startedAt || other.startedAt === null;
  return withGrade({
    ...lead,
    hints: Math.max(lead.hints, isOneRound ? other.hints : 0),
    assisted: lead.assisted || (isOneRound && other.assisted),
    passes: Math.max(other.passes, lead.passes + (isOneRound ? 0 : gain(other))),
    bestSolveMs: least(lead.bestSolveMs, other.bestSolveMs),
    bestRunMs: least(lead.bestRunMs, other.bestRunMs),
  }, other.bestGrade);
}
