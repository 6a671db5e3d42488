/** Runs stages in order, up to the first failure, and keeps count. */
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import { grouped } from "@shared/authoring/text/text.ts";
import type { Stage } from "./plan.ts";
import type { CaseResult } from "./report.ts";
import { type JudgeContext, type Probe, type Trial, trials } from "./trials.ts";

export type OnProgress = (stage: string, passed: number) => void;

export class Tally {
  readonly cases: CaseResult[] = [];
  readonly notes: string[] = [];
  passed = 0;
  /** How many answers were compared with a known one: in all, and on generated inputs. */
  checked = 0;
  checkedGenerated = 0;
  failure?: Trial;
  failedOnGiven = false;
  /** The trial on which the solution took longest. */
  slowest?: Trial;
  /** How much more time the solution may use in this stage. */
  leftMs = 0;
  /** Whether a stage ran out of time. */
  wasCutShort = false;

  /** Each budget is multiplied by `patience`. */
  constructor(readonly onProgress?: OnProgress, readonly patience: number = 1) {}

  /** Starts a stage's budget. What earlier stages saved or overspent carries over, but it gets at least a quarter. */
  allow(budgetMs: number): void {
    const own = this.patience * budgetMs;
    this.leftMs = Math.max(this.leftMs + own, own / 4);
  }

  /** Counts a trial, and says whether it passed. Passing ones of one `group` share an entry. */
  add(
    trial: Trial,
    { name: stage, isGiven = false }: Omit<Stage, "inputs">,
    group: boolean,
  ): boolean {
    const { name, verdict, outcome: { ms } } = trial, last = this.cases.at(-1);
    if (!group || verdict !== "accepted") this.cases.push({ name, verdict, ms });
    else if (last?.name !== stage) this.cases.push({ name: stage, verdict, ms, count: 1 });
    else [last.count, last.ms] = [last.count! + 1, Math.max(last.ms, ms)];
    if (trial.expected !== UNKNOWN && (verdict === "accepted" || verdict === "wrong-answer")) {
      this.checked++;
      if (!isGiven) this.checkedGenerated++;
    }
    if (ms > (this.slowest?.outcome.ms ?? 0)) this.slowest = trial;
    if (verdict === "accepted") this.passed++;
    else [this.failure, this.failedOnGiven] = [trial, isGiven];
    if (!this.failure) this.onProgress?.(stage, this.passed);
    return verdict === "accepted";
  }
}

export async function runStages(
  context: JudgeContext,
  stages: Stage[],
  tally: Tally,
): Promise<void> {
  type Staged = Probe & { stage: Stage };
  const spent = new Set<Stage>(), dropped = new Set<Stage>();
  const passed = new Map<Stage, number>();
  let slowestMs = 0;

  function wanted({ stage }: Pick<Staged, "stage">): boolean {
    if (spent.has(stage)) dropped.add(stage);
    return !spent.has(stage);
  }

  function* source(): Iterable<Staged> {
    for (const stage of stages) {
      for (const { name, args, expected } of stage.inputs) {
        if (!wanted({ stage })) break;
        yield { name, args, expected, stage, alone: stage.isLarge ?? stage.budgetMs === undefined };
      }
    }
  }

  tally.onProgress?.("first case", 0); // It may be the one that never ends.
  for await (
    const trial of trials<Staged>(context, source(), { wanted, ahead: true, confirm: true })
  ) {
    const { stage, stage: { budgetMs, least = 0 } } = trial;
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
  tally.wasCutShort = dropped.size > 0;
  for (const stage of dropped) {
    tally.notes.push(
      `Time allowed only ${grouped(passed.get(stage)!)} of the ${stage.name} cases.`,
    );
  }
}
