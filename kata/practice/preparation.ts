/** The study plan and the mock interviews, as `progress.json` stores them. */
import type { Verdict } from "@shared/authoring/contract.ts";
import { isDay } from "../catalogue/assignments.ts";
import { isTime } from "./record.ts";

/** Only the terms are stored. Which katas fit is worked out afresh from the learner's progress. */
export interface Plan {
  madeAt: string;
  /** The last day, as 2027-01-31. */
  until: string;
  /** In each week. */
  hours: number;
  set?: string;
}

export interface Mock {
  id: string;
  startedAt: string;
  minutes: number;
  /** Missing while it runs. */
  endedAt?: string;
  /** Missing if nothing was judged. */
  verdict?: Verdict;
}

const isName = (value: unknown): boolean => typeof value === "string" && /^[a-z\d-]*$/.test(value);
const isAmount = (value: unknown): boolean => Number.isFinite(value) && value as number > 0;

export function isPlan(value: unknown): value is Plan {
  const { madeAt, until, hours, set = "" } = (value ?? {}) as Plan;
  return isTime(madeAt) && isDay(until) && isAmount(hours) && isName(set);
}

export function isMock(value: unknown): value is Mock {
  const { id, startedAt, minutes, endedAt = startedAt, verdict = "" } = (value ?? {}) as Mock;
  return isName(id) && isTime(startedAt) && isAmount(minutes) && isTime(endedAt) &&
    isName(verdict);
}

/** A change on one side wins, and so does dropping the plan. If both made one, the later wins. */
export function mergedPlan(base?: Plan, ours?: Plan, theirs?: Plan): Plan | undefined {
  if (ours?.madeAt === base?.madeAt) return theirs;
  if (theirs?.madeAt === base?.madeAt) return ours;
  return (ours?.madeAt ?? "") > (theirs?.madeAt ?? "") ? ours : theirs;
}

/** Every mock once, oldest first. Of two copies, one that has ended wins over one that runs. */
export function mergedMocks(ours: Mock[] = [], theirs: Mock[] = []): Mock[] | undefined {
  const copies = Map.groupBy([...theirs, ...ours], ({ id, startedAt }) => `${startedAt} ${id}`);
  const mocks = [...copies.keys()].sort().map((key) => {
    const both = copies.get(key)!;
    return both.find(({ verdict }) => verdict) ?? both.find(({ endedAt }) => endedAt) ?? both[0];
  });
  return mocks.length > 0 ? mocks : undefined;
}
