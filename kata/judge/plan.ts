/** Which inputs a run has, and in what order. */
import { inTeachingOrder } from "@shared/authoring/case_order.ts";
import type { Generator } from "@shared/authoring/contract.ts";
import {
  fullSizeInputs,
  seededInputs,
  tinyInputs,
  trapInputs,
} from "@shared/authoring/generated.ts";
import { tidyAnswer } from "@shared/authoring/output.ts";
import { parsed } from "../catalogue/case_files.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import type { Runner } from "../runners/runner.ts";
import type { Probe } from "./trials.ts";

export interface Stage {
  name: string;
  inputs: Iterable<Probe>;
  /** Its inputs come from the problem's folder or the learner, so they keep every promise. */
  isGiven?: boolean;
  /** Set for a stage of many small cases: they go in batches, share one entry in the report, and stop after this long. */
  budgetMs?: number;
}

export const paceOf = ({ canBatch }: Pick<Runner, "canBatch">): "batched" | "single" =>
  canBatch ? "batched" : "single";

/** A command starts a process for each case, so it gets fewer. */
export const AMOUNTS = {
  batched: { tiny: 20_000, tinyMs: 3000, seeded: 3600, seededMs: 10_000, trapsMs: 10_000 },
  single: { tiny: 300, tinyMs: 2000, seeded: 900, seededMs: 6000, trapsMs: 4000 },
};
/** A lone family has shown what it can by then. */
const SEEDED_A_FAMILY = 600;

/** A contest problem declares no input, so it has only its samples. */
export const makesInputs = ({ generator }: LoadedProblem): boolean =>
  Object.keys(generator.families).length > 0;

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
  const { tiny, tinyMs, seeded, seededMs, trapsMs } = AMOUNTS[paceOf(runner)];
  const amount = Math.min(seeded, SEEDED_A_FAMILY * Object.keys(generator.families).length);
  return [
    { name: "tiny", inputs: Iterator.from(tinyInputs(generator)).take(tiny), budgetMs: tinyMs },
    {
      name: "seeded",
      inputs: Iterator.from(seededInputs(generator)).take(amount),
      budgetMs: seededMs,
    },
    { name: "full-size", inputs: fullSizeInputs(generator) },
    { name: "traps", inputs: trapInputs(generator), budgetMs: trapsMs },
  ];
}

/** A plain run. It is the same every time, unless a slow solution uses up a budget. */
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
