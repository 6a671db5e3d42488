/** From a plan's terms and the learner's progress to what fits, and what to do today. */
import { dayOf } from "../catalogue/assignments.ts";
import type { Plan } from "./preparation.ts";
import { DAY_MS, hasEverPassed } from "./record.ts";
import type { Standing } from "./standing.ts";

/** About how long a kata takes the first time. A redo takes half of that. */
const MINUTES = { easy: 20, medium: 35, hard: 50 };
/** The part of the time that is kept for redoing. */
const REDO_SHARE = 1 / 3;

export interface PlanKata extends Standing {
  pattern?: string;
  /** When each round was passed, oldest first. */
  passTimes: string[];
}

export interface Task {
  id: string;
  isRedo: boolean;
  minutes: number;
}

export interface Schedule {
  /** With today. It is 0 once the last day is over. */
  daysLeft: number;
  /** What was passed since the plan was made, and when. */
  done: (Task & { day: string })[];
  today: Task[];
  /** What follows today's work, in order. Katas join it as they come due. */
  later: Task[];
  /** The time that was planned up to yesterday, and has not been spent. */
  behindMinutes: number;
  /** How many katas no longer fit because of that. */
  dropped: number;
  isOnCourse: boolean;
  /** The patterns that get more katas, since the learner failed or needed help in them. */
  weakPatterns: string[];
}

export const minutesFor = ({ difficulty }: Standing): number => MINUTES[difficulty ?? "medium"];

const taskOf = (kata: Standing, isRedo: boolean): Task => (
  { id: kata.id, isRedo, minutes: Math.round(minutesFor(kata) / (isRedo ? 2 : 1)) }
);
const minutesOf = (tasks: Task[]): number => tasks.reduce((sum, { minutes }) => sum + minutes, 0);
const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** Of the katas that were tried, the share whose latest round is failing or needed help. */
function weakness(katas: PlanKata[]): number {
  const isWeak = ({ hints, assisted, passedAt, verdict = "accepted" }: PlanKata): boolean =>
    hints > 0 || assisted || (!passedAt && verdict !== "accepted");
  const tried = katas.filter((kata) => hasEverPassed(kata) || isWeak(kata));
  return tried.filter(isWeak).length / Math.max(1, tried.length);
}

/**
 * A kata is useful if many sets have it and it is quick. Each further kata of one pattern counts for
 * less, so that every pattern is met early. A weak pattern counts for up to double.
 */
function mostUsefulFirst(patterns: PlanKata[][]): PlanKata[] {
  const worth = (kata: PlanKata): number => (1 + kata.sets.length) / minutesFor(kata);
  return patterns.flatMap((katas) => {
    const weight = 1 + weakness(katas);
    return katas.toSorted((a, b) => worth(b) - worth(a))
      .map((kata, i) => ({ kata, score: weight * worth(kata) / Math.sqrt(1 + i) }));
  }).sort((a, b) => b.score - a.score).map(({ kata }) => kata);
}

function fitting(tasks: Task[], minutes: number): Task[] {
  const chosen: Task[] = [];
  for (const task of tasks) {
    if (minutesOf(chosen) + task.minutes <= minutes * (1 - REDO_SHARE)) chosen.push(task);
  }
  return chosen;
}

/** One queue, with a redo whenever redos have had no more than their share of the time. */
function interleaved(done: Task[], [...fresh]: Task[], [...redos]: Task[]): Task[] {
  const all = [...done];
  while (fresh.length + redos.length > 0) {
    const isOwed = minutesOf(all.filter(({ isRedo }) => isRedo)) <= REDO_SHARE * minutesOf(all);
    all.push((isOwed ? redos.shift() : undefined) ?? fresh.shift() ?? redos.shift()!);
  }
  return all.slice(done.length);
}

/** `katas` are those that the plan may choose from, in the order of the tracks. */
export function schedule(plan: Plan, katas: PlanKata[], now: Date): Schedule {
  const day = dayOf(now), daily = 60 * plan.hours / 7;
  const daysLeft = Math.max(0, daysBetween(day, plan.until) + 1);
  const done = katas.flatMap((kata) =>
    kata.passTimes.flatMap((time, i) => {
      const isRedo = i > 0 || kata.passes > kata.passTimes.length;
      return time < plan.madeAt ? [] : [{ ...taskOf(kata, isRedo), day: dayOf(new Date(time)) }];
    })
  );
  const doneToday = minutesOf(done.filter((task) => task.day === day));
  const lag = daily * daysBetween(dayOf(new Date(plan.madeAt)), day) - minutesOf(done) + doneToday;
  // Extra work counts towards today. Missed work is not piled on it: the least useful katas go.
  const leftToday = daily - doneToday + Math.min(0, lag), behindMinutes = Math.max(0, lag);
  const leftInAll = leftToday + daily * (daysLeft - 1);

  const patterns = Map.groupBy(katas, ({ pattern, track }) => pattern ?? track ?? "");
  const wanted = mostUsefulFirst([...patterns.values()]).filter((kata) => !hasEverPassed(kata))
    .sort((a, b) => Number(a.state === "new") - Number(b.state === "new"))
    .map((kata) => taskOf(kata, false));
  const fresh = fitting(wanted, leftInAll);
  const redos = katas.filter(({ state }) => state !== "passed").filter(hasEverPassed)
    .sort((a, b) => (a.dueAt ?? "").localeCompare(b.dueAt ?? "")).map((kata) => taskOf(kata, true));

  const later = daysLeft > 0 ? interleaved(done, fresh, redos) : [], today: Task[] = [];
  while (later.length > 0 && minutesOf(today) < leftToday) today.push(later.shift()!);
  const dropped = Math.max(0, fitting(wanted, leftInAll + behindMinutes).length - fresh.length);
  return {
    daysLeft,
    done,
    today,
    later,
    behindMinutes: Math.round(behindMinutes),
    dropped,
    isOnCourse: dropped === 0 || behindMinutes < daily,
    weakPatterns: [...patterns].filter(([, all]) => weakness(all) >= 0.5).map(([name]) => name),
  };
}
