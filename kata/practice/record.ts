/** One kata's progress, and the rules by which it changes. Times are ISO 8601 strings. */

/** Days until a kata is due again, by the number of clean passes in a row. */
const INTERVALS = [1, 3, 7, 14, 30, 60, 120];
export const DAY_MS = 86_400_000;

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

export function isRecord(value: unknown): value is KataRecord {
  const record = value as KataRecord;
  const isTime = (time: unknown): boolean =>
    time === null || (typeof time === "string" && !isNaN(Date.parse(time)));
  return typeof value === "object" && value !== null && typeof record.assisted === "boolean" &&
    [record.startedAt, record.passedAt, record.dueAt].every(isTime) &&
    [record.hints, record.passes, record.cleanStreak].every((n) =>
      Number.isSafeInteger(n) && n >= 0
    ) &&
    [record.bestSolveMs, record.bestRunMs].every((ms) =>
      ms === null || (Number.isFinite(ms) && ms >= 0)
    );
}

export function newRound(record: KataRecord, now: Date): KataRecord {
  return { ...record, startedAt: now.toISOString(), hints: 0, assisted: false, passedAt: null };
}

/** Only a round's first pass moves the schedule. It is clean if it had no help. */
export function afterPass(record: KataRecord, now: Date, runMs: number): KataRecord {
  const bestRunMs = Math.min(record.bestRunMs ?? Infinity, Number(runMs.toFixed(3)));
  if (record.passedAt) return { ...record, bestRunMs };
  const cleanStreak = record.hints === 0 && !record.assisted ? record.cleanStreak + 1 : 0;
  const days = INTERVALS[Math.min(cleanStreak, INTERVALS.length - 1)];
  const solveMs = record.startedAt && !record.assisted
    ? now.getTime() - Date.parse(record.startedAt)
    : -1;
  return {
    ...record,
    passedAt: now.toISOString(),
    passes: record.passes + 1,
    cleanStreak,
    dueAt: new Date(now.getTime() + days * DAY_MS).toISOString(),
    bestSolveMs: solveMs < 0
      ? record.bestSolveMs
      : Math.min(record.bestSolveMs ?? Infinity, solveMs),
    bestRunMs,
  };
}
