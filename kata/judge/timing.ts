/** Times one solution in the judge's sandbox. Parsing and copying the input are left out. */
import type { Verdict } from "@shared/authoring/contract.ts";
import { hardInputs } from "@shared/authoring/inputs/generated.ts";
import { times } from "@shared/authoring/lists.ts";
import { type JudgeContext, type Probe, trials } from "./trials.ts";

/** Each input is repeated for about this long, within these counts. */
const SAMPLE_MS = 25, LEAST_RUNS = 3, MOST_RUNS = 120;

export interface Timing {
  n: number;
  /** The geometric mean over the inputs. */
  ms: number;
  /** The median run of each. */
  inputs: { name: string; ms: number }[];
}

/** A solution that passed the judge, and then failed on a benchmark input. */
export class BenchFailure extends Error {
  constructor(readonly verdict: Verdict, caseName: string) {
    super(`${verdict} on ${caseName}`);
  }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

async function medianRun(context: JudgeContext, probe: Probe): Promise<number> {
  const samples: number[] = [];
  let spent = 0;
  while (samples.length < LEAST_RUNS || (spent < SAMPLE_MS && samples.length < MOST_RUNS)) {
    const copies = times(samples.length > 0 && samples[0] < 1 ? 20 : 1, () => probe);
    for await (const { verdict, outcome: { ms } } of trials(context, copies, { timed: true })) {
      if (verdict !== "accepted") throw new BenchFailure(verdict, probe.name);
      samples.push(Math.max(ms, 1e-4));
      spent += ms;
    }
  }
  return median(samples);
}

/** At each of the problem's four sizes, smallest first. The runner must be warm. */
export async function timeAtEachSize(
  context: JudgeContext,
  onStep: (text: string) => void,
): Promise<Timing[]> {
  const { loaded } = context, timings: Timing[] = [];
  // Largest first, so that the small sizes run on fully optimised code too.
  for (const n of loaded.generator.scale.sizes.toReversed()) {
    const inputs: Timing["inputs"] = [];
    for (const hard of hardInputs(loaded.generator, n)) {
      onStep(`${hard.name} at ${n}`);
      inputs.push({ name: hard.name, ms: await medianRun(context, hard) });
    }
    timings.unshift({ n, ms: geometricMean(inputs.map(({ ms }) => ms)), inputs });
  }
  return timings;
}
