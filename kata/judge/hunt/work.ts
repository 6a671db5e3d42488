/** Looks for small inputs that make a solution work hard, and grows the worst to the limits. */
import type { Input } from "@shared/authoring/contract.ts";
import { styled } from "@shared/authoring/derived.ts";
import { hardInputs } from "@shared/authoring/inputs/generated.ts";
import { times } from "@shared/authoring/lists.ts";
import { LONGEST, ORDERS } from "@shared/authoring/inputs/random_draw.ts";
import { extentOf, resized, RESIZINGS } from "../resizing.ts";
import { weightOf } from "../trials.ts";
import { type CountedRun, SMALL, STEP_CAP } from "./fuzzer.ts";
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

/** Counts the steps of each input that there is room for, and returns them with the most first. */
async function ranked(
  round: Round,
  builders: Builder[],
  extent: number,
  weight: number = Infinity,
): Promise<Candidate[]> {
  const builtBy = new Map<Input, Builder>();
  let left = weight;
  for (const at of builders) {
    const args = left > 0 ? at(extent) : undefined;
    if (args) builtBy.set(args, at);
    left -= weightOf(args);
  }
  const runs = await round.fuzzer.count(builtBy.keys());
  return runs.sort(byWork).map((run) => ({ at: builtBy.get(run.args)!, run }));
}

/** Tests at the limits those whose work rises steeply in two steps. The first alone is too noisy. */
async function grow(round: Round, candidates: Candidate[]): Promise<void> {
  let steep = candidates;
  for (const [factor, kept] of [[4, 4], [16, 2]]) {
    const earlier = new Map(steep.map(({ at, run }) => [at, run]));
    steep = (await ranked(round, [...earlier.keys()], factor * EXTENT)).filter(({ at, run }) => {
      const { steps, weight } = earlier.get(at)!;
      const gentle = Math.max(steps, weight) * Math.max(2, run.weight / weight) ** STEEP;
      return run.steps > Math.min(STEP_CAP, gentle);
    }).slice(0, kept);
  }
  for (const { at } of steep) await round.fuzzer.test([at(LONGEST)]);
}

/** Of many structures, grows those that take the most steps for their size. */
export async function growing(round: Round): Promise<void> {
  const { fuzzer, share } = round, { generator } = fuzzer.context.loaded;
  if (!fuzzer.canCount) return;
  // A slow solution has not had time for all of the problem's own slow shapes.
  const own = times(
    fuzzer.tally.wasCutShort ? Object.keys(generator.hard).length : 0,
    (i) => (extent: number) => {
      const [least, most] = [generator.scale.sizes[0], generator.scale.sizes[3]];
      const n = Math.max(Math.min(least, 4 * EXTENT), Math.min(extent, most));
      return Iterator.from(hardInputs(generator, n)).drop(i).next().value?.args;
    },
  );
  const builders = [...own, ...times(Math.ceil(300 * Math.sqrt(share)), () => round.structure())];
  const all = await ranked(round, builders, EXTENT, 25_000 * Math.sqrt(share));
  const densest = all.toSorted(({ run: a }, { run: b }) => b.steps / b.weight - a.steps / a.weight);
  await grow(round, [...new Set([...all.slice(0, 4), ...densest.slice(0, 4)])]);
}

/** Mutates the small inputs that take the most steps, for as long as that adds more, and grows the best. */
export async function climbing(round: Round): Promise<void> {
  const { fuzzer, declaration, random } = round;
  const hardest = (runs: CountedRun[]): CountedRun[] =>
    runs.filter(({ weight }) => weight <= SMALL).sort(byWork).slice(0, 4);
  const length = (_: number, high: number): number =>
    Math.min(high, 100 / (declaration.lengths.length + 1));
  const starts = ORDERS.flatMap((arrangement) =>
    (["wide", "few", "digits", "even"] as const).map((distribution) =>
      styled(declaration, random, { room: 50, length, distribution, arrangement }, 1)
    )
  );
  let best = hardest([...await fuzzer.count(starts), ...fuzzer.corpus]);
  if (best.length === 0) return;
  for (let left = 30, idle = 0; left > 0 && idle < 3 && best[0].steps <= STEP_CAP; left--) {
    const { steps } = best[0], children = Math.max(8, Math.min(32, Math.floor(100_000 / steps)));
    const runs = await fuzzer.count(times(children, () => round.mutated(random.pick(best).args)));
    best = hardest([...best, ...runs]);
    idle = best[0].steps < 1.1 * steps ? idle + 1 : 0;
  }
  const [run] = best, { args } = run;
  const longest = Math.max(
    ...(declaration.lengths.length > 0 ? declaration.lengths : declaration.limits()).map((
      { max },
    ) => max),
  );
  const mostFactor = longest / extentOf(declaration, args);
  await grow(
    round,
    Object.values(RESIZINGS).map((resizing) => ({
      run,
      at: (extent) => resized(declaration, args, Math.min(mostFactor, extent / EXTENT), resizing),
    })),
  );
}
