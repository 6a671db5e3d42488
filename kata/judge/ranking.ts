/** Judges solutions to a problem, and ranks those that pass by their worst case, as the judge would. */
import type { Verdict } from "@shared/authoring/contract.ts";
import type { LoadedProblem } from "../catalogue/problems.ts";
import { languageOfFile, runnerFor } from "../languages/languages.ts";
import { UsageError } from "../system/errors.ts";
import { shown } from "../system/paths.ts";
import { answersFrom } from "./answers.ts";
import { judge } from "./judge.ts";
import { fullPlan } from "./plan.ts";
import { BenchFailure, timeAtEachSize, type Timing } from "./timing.ts";

export interface Entrant {
  name: string;
  kind: "reference" | "approach" | "submission" | "attempt" | "file";
  file: string;
}

export interface Placing extends Entrant {
  verdict: Verdict;
  /** Why it was not timed. */
  reason: string | null;
  /** The geometric mean over the hard inputs at full size. */
  ms: number | null;
  /** The slowest of them, and that over the reference's in the same language. */
  worstMs: number | null;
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

async function place(
  loaded: LoadedProblem,
  entrant: Entrant,
  onStep: (text: string) => void,
): Promise<Placing> {
  await using runner = await runnerFor(loaded.problem, entrant.file);
  await using answers = await answersFrom(loaded);
  const context = { loaded, runner, oracle: answers.oracle };
  onStep("checking answers");
  // The judge's thousands of cases also warm the process up.
  const { verdict, cases, growth } = await judge(context, fullPlan(loaded, runner));
  const untimed = {
    ...entrant,
    file: shown(entrant.file),
    verdict,
    ms: null,
    worstMs: null,
    ratio: null,
    growth: [],
  };
  if (verdict !== "accepted") {
    const where = growth ? `: ${growth}` : cases.length > 0 ? ` on ${cases.at(-1)!.name}` : "";
    return { ...untimed, reason: verdict + where };
  }
  try {
    const timings = await timeAtEachSize(context, onStep), { ms, inputs } = timings.at(-1)!;
    const worstMs = Math.max(...inputs.map((input) => input.ms));
    return { ...untimed, reason: null, ms, worstMs, growth: timings };
  } catch (error) {
    if (!(error instanceof BenchFailure)) throw error;
    return { ...untimed, verdict: error.verdict, reason: error.message };
  }
}

export async function rank(
  loaded: LoadedProblem,
  entrants: Entrant[],
  onStep: (text: string) => void,
): Promise<Ranking> {
  const { problem: { id }, generator: { scale: { unit, sizes } } } = loaded;
  if (Object.keys(loaded.generator.hard).length === 0) {
    throw new UsageError(`${id} has no generated inputs to time a solution on.`);
  }
  const results: Placing[] = [];
  for (const [i, entrant] of entrants.entries()) {
    results.push(
      await place(loaded, entrant, (step) => onStep(`${id} ${i + 1}/${entrants.length}: ${step}`)),
    );
  }
  for (const result of results) {
    const reference = results.find(({ kind, file }) =>
      kind === "reference" && languageOfFile(file) === languageOfFile(result.file)
    )?.worstMs;
    if (result.worstMs && reference) result.ratio = result.worstMs / reference;
  }
  results.sort((a, b) => (a.worstMs ?? Number.MAX_VALUE) - (b.worstMs ?? Number.MAX_VALUE));
  return { problem: id, unit, sizes, results };
}
