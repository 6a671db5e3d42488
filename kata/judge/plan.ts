/** Which inputs a run has, and in what order. */
import { inTeachingOrder } from "@shared/authoring/suites/case_order.ts";
import type { Generator } from "@shared/authoring/contract.ts";
import {
  fullSizeInputs,
  seededInputs,
  tinyInputs,
  trapInputs,
} from "@shared/authoring/inputs/generated.ts";
import { tidyAnswer } from "@shared/authoring/declaration/output.ts";
import { parsed } from "../catalogue/case_files.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import type { Runner } from "../runners/runner.ts";
import type { Probe } from "./trials.ts";

export interface Stage {
  name: string;
  inputs: Iterable<Probe>;
  /** Its inputs come from the problem's folder or the learner, so they keep every promise. */
  isGiven?: boolean;
  /** Its inputs follow from the problem alone, so they can be kept. */
  isFixed?: boolean;
  /** Its inputs are at the limits. The solution's growth is judged before them. */
  isFullSize?: boolean;
  /**
   * The stage stops once the solution has used this much time, plus what earlier stages left over.
   * With no budget, every case runs, alone, and has an entry of its own in the report.
   */
  budgetMs?: number;
  /** It runs this many cases whatever they cost. */
  least?: number;
}

/** How many tiny and seeded inputs a run has. A runner that starts a process for each gets fewer. */
export function amountsFor(
  { canBatch }: Pick<Runner, "canBatch">,
): { tiny: number; seeded: number } {
  return canBatch ? { tiny: 20_000, seeded: 3600 } : { tiny: 300, seeded: 900 };
}

/** More inputs than this from one family seldom find another fault. */
const SEEDED_A_FAMILY = 600;

export function* storedCases(
  { problem, cases }: LoadedProblem,
): IterableIterator<Probe & { expected: string }> {
  for (const { name, input, output } of inTeachingOrder(cases())) {
    yield {
      name,
      args: parsed(problem, input, `${name}.in`),
      expected: tidyAnswer(problem, output),
    };
  }
}

export function generatedStages(generator: Generator, runner: Pick<Runner, "canBatch">): Stage[] {
  const { tiny, seeded } = amountsFor(runner);
  const amount = Math.min(seeded, SEEDED_A_FAMILY * Object.keys(generator.families).length);
  // Where each case starts a process, its time includes that start.
  const [starts, least] = runner.canBatch ? [0, 0] : [1500, 20];
  return [
    {
      name: "tiny",
      inputs: Iterator.from(tinyInputs(generator)).take(tiny),
      budgetMs: 500 + starts,
      least,
    },
    {
      name: "seeded",
      inputs: Iterator.from(seededInputs(generator)).take(amount),
      budgetMs: 1000 + starts,
      least,
    },
    { name: "full-size", inputs: fullSizeInputs(generator), isFullSize: true },
    { name: "traps", inputs: trapInputs(generator), budgetMs: 500 },
  ].map((stage) => ({ ...stage, isFixed: true }));
}

/** A plain run. A slow solution may use up a budget, but meets every full-size case. */
export function fullPlan(
  loaded: LoadedProblem,
  runner: Pick<Runner, "canBatch">,
  counterexamples: Probe[] = [],
): Stage[] {
  return [
    { name: "counterexamples", inputs: counterexamples, isGiven: true },
    { name: "stored", inputs: storedCases(loaded), isGiven: true },
    ...generatedStages(loaded.generator, runner),
  ];
}
