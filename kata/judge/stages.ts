/** Runs stages in order, up to the first failure, and judges the solution's growth on the way. */
import { grouped } from "@shared/authoring/text/text.ts";
import { measureGrowth } from "./growth/growth.ts";
import { kept } from "./kept.ts";
import type { Stage } from "./plan.ts";
import type { Tally } from "./tally.ts";
import { type JudgeContext, type Probe, retried, trials } from "./trials.ts";

/**
 * Growth is judged before the full-size cases, or as soon as the solution has used this share of
 * its time limit. Until then no case may take longer, so a slow solution is not waited for.
 */
const EARLY_SHARE = 1 / 20;

type Staged = Probe & { stage: Stage };

export async function runStages(
  context: JudgeContext,
  stages: Stage[],
  tally: Tally,
): Promise<void> {
  const spent = new Set<Stage>(), dropped = new Set<Stage>();
  const passed = new Map<Stage, number>();
  const earlyMs = Math.ceil(EARLY_SHARE * context.runner.limitMs);
  let isGrowthOpen = context.runner.canBatch && stages.some(({ isFullSize }) => isFullSize);
  let usedMs = 0, slowestMs = 0, limitMs: number | undefined;

  async function judgeGrowth(): Promise<void> {
    if (!isGrowthOpen) return;
    tally.onProgress?.("growth", tally.passed);
    tally.tooSlow = await measureGrowth(context);
    [isGrowthOpen, usedMs] = [false, 0];
  }

  async function before({ stage }: Staged): Promise<number | undefined> {
    if (stage.isFullSize || usedMs > earlyMs) await judgeGrowth();
    return limitMs = isGrowthOpen || tally.tooSlow ? earlyMs : undefined;
  }

  /** A solution that is too slow still gets the small inputs, since a wrong answer comes first. */
  function wanted({ stage, args }: Staged): boolean {
    if (tally.tooSlow) return !stage.isFullSize && tally.tooSlow.isQuickOn(args);
    if (spent.has(stage)) dropped.add(stage);
    return !spent.has(stage);
  }

  async function* source(): AsyncIterable<Staged> {
    for (const stage of stages) {
      if (tally.tooSlow && stage.isFullSize) return;
      const inputs = stage.isFixed ? kept(context, stage.name, stage.inputs) : stage.inputs;
      for await (const input of inputs) {
        if (spent.has(stage)) {
          dropped.add(stage);
          break;
        }
        yield { ...input, stage, alone: stage.budgetMs === undefined };
      }
    }
  }

  tally.onProgress?.("first case", 0); // It may be the one that never ends.
  const options = { wanted, before, ahead: true, confirm: true };
  for await (let trial of trials<Staged>(context, source(), options)) {
    const { stage, stage: { budgetMs, least = 0 } } = trial;
    usedMs += trial.outcome.ms;
    if (tally.tooSlow && usedMs > 2 * earlyMs) return;
    if (limitMs !== undefined && trial.verdict === "time-limit") {
      await judgeGrowth();
      if (tally.tooSlow) continue;
      trial = await retried(context, trial);
    }
    if (!tally.add(trial, stage, !trial.alone)) return;
    if (budgetMs === undefined) continue;
    if (!passed.has(stage)) {
      tally.allow(budgetMs);
      slowestMs = 0;
    }
    passed.set(stage, (passed.get(stage) ?? 0) + 1);
    // A stage's slowest case is free. After one near miss, a later case may be worse.
    tally.leftMs -= Math.min(trial.outcome.ms, slowestMs);
    slowestMs = Math.max(trial.outcome.ms, slowestMs);
    if (tally.leftMs < 0 && passed.get(stage)! >= least) spent.add(stage);
  }
  for (const stage of dropped) {
    tally.notes.push(
      `Time allowed only ${grouped(passed.get(stage)!)} of the ${stage.name} cases.`,
    );
  }
}
