/** Runs stages in order, up to the first failure, each within its budget. */
import { grouped } from "@shared/authoring/text/text.ts";
import { GrowthGate } from "./growth/gate.ts";
import { InputCache } from "./input_cache.ts";
import type { Stage } from "./plan.ts";
import type { Tally } from "./tally.ts";
import { cachedInputs, type JudgeContext, type Probe, retried, trials } from "./trials.ts";

/** Returns a note if the stage's budget cut it short. */
async function runStage(
  context: JudgeContext,
  stage: Stage,
  tally: Tally,
  growth: GrowthGate,
): Promise<string | undefined> {
  const { name, budgetMs, least = 0 } = stage, hasBudget = budgetMs !== undefined;
  let passed = 0, slowestMs = 0, isSpent = false, isCut = false;

  function* source(): Iterable<Probe> {
    const inputs = stage.isFixed ? cachedInputs(context, name, () => stage.inputs) : stage.inputs;
    for (const input of inputs) {
      if ((isCut ||= isSpent)) return;
      yield input;
    }
  }

  /** A solution that is too slow still gets the small inputs, since a wrong answer comes first. */
  function wanted({ args }: Probe): boolean {
    return tally.tooSlow ? tally.tooSlow.isQuickOn(args) : !(isCut ||= isSpent);
  }

  const before = (): Promise<number | undefined> => growth.nextLimit();
  const options = { wanted, before, capture: !hasBudget, ahead: true, confirm: true };
  for await (let trial of trials(context, source(), options)) {
    growth.usedMs += trial.outcome.ms;
    if (growth.hasSeenEnough) return undefined;
    if (trial.verdict === "time-limit" && growth.limitMs !== undefined) {
      await growth.judge();
      if (tally.tooSlow) continue;
      trial = await retried(context, trial);
    }
    if (!tally.add(trial, stage, hasBudget)) return undefined;
    if (!hasBudget) continue;
    if (passed++ === 0) tally.allow(budgetMs);
    // A stage's slowest case is free. After one near miss, a later case may be worse.
    tally.leftMs -= Math.min(trial.outcome.ms, slowestMs);
    slowestMs = Math.max(trial.outcome.ms, slowestMs);
    isSpent = tally.leftMs < 0 && passed >= least;
  }
  return isCut ? `Time allowed only ${grouped(passed)} of the ${name} cases.` : undefined;
}

export async function runStages(
  context: JudgeContext,
  stages: Stage[],
  tally: Tally,
): Promise<void> {
  const { runner: { canBatch }, oracle: { cacheKey } } = context, notes: string[] = [];
  const growth = new GrowthGate(context, tally, canBatch && stages.some((one) => one.isFullSize));
  // The pause lets the solution's process start loading first, so that both cores work.
  const cache = cacheKey && stages.some((one) => one.isFixed)
    ? new Promise((go) => setTimeout(go)).then(cacheKey)
      .then((key) => InputCache.open([key, canBatch]))
    : undefined;
  tally.onProgress?.("first case", 0); // It may be the one that never ends.
  for (const stage of stages) {
    if (stage.isFixed) context.cache = await cache;
    if (stage.isFullSize) await growth.judge();
    if (stage.isFullSize && tally.tooSlow) break;
    const note = await runStage(context, stage, tally, growth);
    if (tally.failure || growth.hasSeenEnough) return;
    if (note) notes.push(note);
  }
  tally.notes.push(...notes);
}
