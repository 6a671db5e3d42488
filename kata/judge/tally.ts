/** The count of a run so far, and the time that it has left. */
import { UNKNOWN } from "@shared/authoring/declaration/output.ts";
import type { TooSlow } from "./growth/growth.ts";
import type { Stage } from "./plan.ts";
import type { CaseResult } from "./report.ts";
import type { Trial } from "./trials.ts";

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
  tooSlow?: TooSlow;
  /** How much more time the solution may use in this stage. */
  leftMs = 0;

  constructor(readonly onProgress?: OnProgress, readonly budgetFactor: number = 1) {}

  /** Starts a stage's budget. What earlier stages saved or overspent carries over, but it gets at least a quarter. */
  allow(budgetMs: number): void {
    const own = this.budgetFactor * budgetMs;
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
    if (verdict === "accepted") this.passed++;
    else [this.failure, this.failedOnGiven] = [trial, isGiven];
    if (!this.failure) this.onProgress?.(stage, this.passed);
    return verdict === "accepted";
  }
}
