/** Looks for small inputs that make a solution work hard, and grows the worst to the limits. */
import type { Input } from "@shared/authoring/contract.ts";
import { NoInput } from "@shared/authoring/inputs/generated.ts";
import { LONGEST } from "@shared/authoring/inputs/draw.ts";
import { times } from "@shared/authoring/lists.ts";
import { measureGrowth } from "../growth/growth.ts";
import { type Probe, weightOf } from "../trials.ts";
import { type CountedRun, STEP_CAP } from "./fuzzer.ts";
import type { Builder, Round } from "./round.ts";

/** Inputs first compete with a main list of this length. */
const EXTENT = 32;
/** Work that grows faster than this power of the size is followed to the limits. */
const STEEP = 1.4;

interface Candidate {
  at: Builder;
  run: CountedRun;
}

const byWork = (a: CountedRun, b: CountedRun): number =>
  Math.min(b.steps, STEP_CAP) - Math.min(a.steps, STEP_CAP);

/** What a kata declares, and else one step for each value. */
function allowedSteps({ fuzzer }: Round, args: Input): number {
  return fuzzer.context.loaded.problem.time?.steps(args) ?? weightOf(args);
}

/** Counts the steps of each input that there is room for, and returns them with the most first. */
async function ranked(
  round: Round,
  builders: Builder[],
  extent: number,
  weight: number = Infinity,
): Promise<Candidate[]> {
  const builtBy = new Map<Input, Builder>(), probes: Probe[] = [];
  let left = weight;
  for (const at of builders) {
    const probe = left > 0 ? at(extent) : undefined;
    left -= weightOf(probe?.args);
    // The count stops at the cap, which says nothing where the declared time comes to as much.
    if (!probe || allowedSteps(round, probe.args) >= STEP_CAP) continue;
    builtBy.set(probe.args, at);
    probes.push(probe);
  }
  const runs = await round.fuzzer.count(probes);
  return runs.sort(byWork).map((run) => ({ at: builtBy.get(run.args)!, run }));
}

/** Those whose work rises steeply in two steps. The first alone is too noisy. */
async function steepest(round: Round, candidates: Candidate[]): Promise<Candidate[]> {
  let steep = candidates;
  for (const [factor, kept] of [[4, 4], [16, 2]]) {
    const earlier = new Map(steep.map(({ at, run }) => [at, run]));
    steep = (await ranked(round, [...earlier.keys()], factor * EXTENT)).filter(({ at, run }) => {
      const { steps, args } = earlier.get(at)!,
        [before, now] = [args, run.args].map((one) => allowedSteps(round, one));
      const gentle = Math.max(steps, before) * Math.max(2, now / before) ** STEEP;
      return run.steps > Math.min(STEP_CAP, gentle);
    }).slice(0, kept);
  }
  return steep;
}

/** Of many structures, grows those that take the most steps for their size. */
export async function growing(round: Round): Promise<void> {
  const { fuzzer, sampler, sampler: { share } } = round;
  if (!fuzzer.canCount) return;
  const builders = times(Math.ceil(300 * Math.sqrt(share)), (i) => sampler.cachedStructure(`${i}`));
  const all = await ranked(round, builders, EXTENT, 25_000 * Math.sqrt(share));
  const densest = all.toSorted(({ run: a }, { run: b }) => b.steps / b.weight - a.steps / a.weight);
  const worst = new Set([...all.slice(0, 4), ...densest.slice(0, 4)]);
  for (const { at } of await steepest(round, [...worst])) {
    const hunted = (_: unknown, n: number): Input => {
      const args = at(n)?.args;
      if (!args) throw new NoInput();
      return args;
    };
    // Beside the known slow shapes, or one that only nears the worst case would look steep.
    const shapes = { ...fuzzer.context.loaded.generator.hard, hunted };
    fuzzer.tally.tooSlow = await measureGrowth({ ...fuzzer.context, cache: undefined }, shapes);
    if (fuzzer.tally.tooSlow) return;
    await fuzzer.test([at(LONGEST)]);
  }
}
