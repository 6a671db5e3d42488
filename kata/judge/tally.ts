/** Runs stages in order, up to the first failure, and keeps count. */
import { UNKNOWN } from "@shared/authoring/output.ts";
import { grouped } from "@shared/authoring/text.ts";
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

  constructor(readonly onProgress?: OnProgress) {}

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
  let current: Stage | undefined, startedAt = 0;

  function wanted({ stage }: Pick<Staged, "stage">): boolean {
    if (spent.has(stage)) dropped.add(stage);
    return !spent.has(stage);
  }

  function* source(): Iterable<Staged> {
    for (const stage of stages) {
      for (const { name, args, expected } of stage.inputs) {
        if (!wanted({ stage })) break;
        yield { name, args, expected, stage, alone: stage.budgetMs === undefined };
      }
    }
  }

  tally.onProgress?.("first case", 0); // It may be the one that never ends.
  for await (
    const trial of trials<Staged>(context, source(), { wanted, ahead: true, confirm: true })
  ) {
    const { stage, stage: { budgetMs = Infinity } } = trial;
    if (stage !== current) [current, startedAt] = [stage, performance.now()];
    if (!tally.add(trial, stage, !trial.alone)) return;
    if (performance.now() - startedAt > budgetMs) spent.add(stage);
  }
  for (const { name } of dropped) {
    const ran = tally.cases.find((entry) => entry.name === name)!.count!;
    tally.notes.push(`Time allowed only ${grouped(ran)} of the ${name} cases.`);
  }
}
