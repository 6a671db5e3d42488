/** Judges every solution to a problem, and ranks those that pass. */
import { stemOf } from "../catalogue/case_files.ts";
import type { Verdict } from "@shared/authoring/contract.ts";
import {
  isImported,
  type LoadedProblem,
  plainFiles,
  referenceFile,
  submissionFiles,
} from "../catalogue/problems.ts";
import { runnerFor } from "../languages/languages.ts";
import { UsageError } from "../system/errors.ts";
import { shown } from "../system/paths.ts";
import { judge } from "./judge.ts";
import { referenceOracle } from "./oracle.ts";
import { fullPlan } from "./plan.ts";
import { BenchFailure, timeAtEachSize, type Timing } from "./timing.ts";

interface Entrant {
  name: string;
  kind: "reference" | "approach" | "submission" | "attempt" | "file";
  file: string;
}

export interface Placing extends Entrant {
  verdict: Verdict;
  /** Why it was not timed. */
  reason: string | null;
  /** The geometric mean at full size, and that over the reference's. */
  ms: number | null;
  ratio: number | null;
  growth: Timing[];
}

export interface Ranking {
  problem: string;
  unit: string;
  sizes: number[];
  /** Fastest first, and then those that failed. */
  results: Placing[];
}

function entrants(id: string): Entrant[] {
  const reference = referenceFile(id), others = plainFiles(id).filter((file) => file !== reference);
  return [
    { name: "reference", kind: "reference", file: reference },
    ...others.map((file): Entrant => ({ name: stemOf(file), kind: "approach", file })),
    ...submissionFiles(id).map((file): Entrant => ({
      name: `@${stemOf(file)}`,
      kind: "submission",
      file,
    })),
  ];
}

async function place(
  loaded: LoadedProblem,
  entrant: Entrant,
  onStep: (text: string) => void,
): Promise<Placing> {
  await using runner = await runnerFor(loaded.problem, entrant.file);
  const context = { loaded, runner, oracle: referenceOracle(loaded) };
  onStep("checking answers");
  // The judge's thousands of cases also warm the process up.
  const { verdict, cases } = await judge(context, fullPlan(loaded, runner));
  const untimed = {
    ...entrant,
    file: shown(entrant.file),
    verdict,
    ms: null,
    ratio: null,
    growth: [],
  };
  if (verdict !== "accepted") {
    return {
      ...untimed,
      reason: cases.length > 0 ? `${verdict} on ${cases.at(-1)!.name}` : verdict,
    };
  }
  try {
    const growth = await timeAtEachSize(context, onStep);
    return { ...untimed, reason: null, ms: growth.at(-1)!.ms, growth };
  } catch (error) {
    if (!(error instanceof BenchFailure)) throw error;
    return { ...untimed, verdict: error.verdict, reason: error.message };
  }
}

export async function rank(
  loaded: LoadedProblem,
  own: Entrant[],
  onStep: (text: string) => void,
): Promise<Ranking> {
  const { problem: { id }, generator: { scale: { unit, sizes } } } = loaded;
  if (Object.keys(loaded.generator.hard).length === 0) {
    throw new UsageError(`${id} has no generated inputs to time a solution on.`);
  }
  const all = [...(isImported(id) ? [] : entrants(id)), ...own], results: Placing[] = [];
  for (const [i, entrant] of all.entries()) {
    results.push(
      await place(loaded, entrant, (step) => onStep(`${id} ${i + 1}/${all.length}: ${step}`)),
    );
  }
  const reference = results.find(({ kind }) => kind === "reference")?.ms ?? null;
  for (const result of results) result.ratio = result.ms && reference && result.ms / reference;
  results.sort((a, b) => (a.ms ?? Number.MAX_VALUE) - (b.ms ?? Number.MAX_VALUE));
  return { problem: id, unit, sizes, results };
}
