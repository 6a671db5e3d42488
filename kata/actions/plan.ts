/** The study plan: making, changing and dropping it, and where the learner stands with it. */
import { oneLine } from "@shared/authoring/text/text.ts";
import { dayOf, isDay } from "../catalogue/assignments.ts";
import { patternOf } from "../catalogue/lessons.ts";
import { setNamed } from "../catalogue/sets.ts";
import { passTimesOf } from "../practice/log.ts";
import type { Plan } from "../practice/preparation.ts";
import { readProgress, updateProgress } from "../practice/progress.ts";
import { backUp } from "../practice/repository.ts";
import { type Schedule, schedule } from "../practice/schedule.ts";
import { type Standing, standings } from "../practice/standing.ts";
import { UsageError } from "../system/errors.ts";

const MOST_HOURS = 100;

export type PlanTerms = Partial<Omit<Plan, "madeAt">>;
export type PlanStatus = Plan & Schedule;

export function planStatus(all: Standing[] = standings()): PlanStatus | undefined {
  const { plan } = readProgress();
  if (!plan) return undefined;
  const katas = all.filter(({ imported, sets }) => plan.set ? sets.includes(plan.set) : !imported)
    .map((kata) => ({
      ...kata,
      pattern: patternOf(kata.id),
      passTimes: kata.passes > 0 ? passTimesOf(kata.id) : [],
    }));
  return { ...plan, ...schedule(plan, katas, new Date()) };
}

/** Plans from today. A term that is left out stays as it was, and the set "all" is every kata. */
export function makePlan(terms: PlanTerms): void {
  const old = readProgress().plan, now = new Date();
  const { until = old?.until, hours = old?.hours, set = old?.set ?? "all" } = terms;
  if (until === undefined || hours === undefined) {
    throw new UsageError("A new plan needs both --until <date> and --hours <a week>.");
  }
  if (!isDay(until)) {
    throw new UsageError(`"${oneLine(until, 40)}" is no date. Write it as ${dayOf(now)}.`);
  }
  if (until < dayOf(now)) throw new UsageError(`${until} is over. Today is ${dayOf(now)}.`);
  if (!(hours > 0 && hours <= MOST_HOURS)) {
    throw new UsageError(`The hours a week must be above 0, and at most ${MOST_HOURS}.`);
  }
  const name = set === "all" ? undefined : setNamed(set), madeAt = now.toISOString();
  updateProgress((progress) => progress.plan = { madeAt, until, hours, set: name });
  backUp(`Plan until ${until}`);
}

export function dropPlan(): void {
  updateProgress((progress) => delete progress.plan);
  backUp("Drop the plan");
}
