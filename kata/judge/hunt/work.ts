/** Looks for small inputs that make a solution work hard, and grows the worst to the limits. */
import type { Input } from "@shared/authoring/contract.ts";
import { hardInputs } from "@shared/authoring/generated.ts";
import { times } from "@shared/authoring/lists.ts";
import { LONGEST } from "@shared/authoring/schema/random_draw.ts";
import { extentOf, resized, RESIZINGS } from "../resizing.ts";
import { type CountedRun, SMALL, STEP_CAP } from "./fuzzer.ts";
import type { Round } from "./round.ts";

/** Inputs first compete with a main list of this length. */
const EXTENT = 32;
/** Work that grows faster than this power of the size is followed to the limits. */
const STEEP = 1.4;

/** An input that can be built at any extent, and its latest run. */
interface Candidate {
  at(extent: number): Input | undefined;
  run: CountedRun;
}

const byWork = (a: CountedRun, b: CountedRun): number =>
  Math.min(b.steps, STEP_CAP) - Math.min(a.steps, STEP_CAP);

/** Runs each at this extent, and returns them with the most work first. */
async function ranked<T extends Pick<Candidate, "at">>(
  { fuzzer }: Round,
  candidates: Iterable<T>,
  extent: number,
): Promise<(T & { run: CountedRun; before: T })[]> {
  const madeBy = new Map(Array.from(candidates, (candidate) => [candidate.at(extent), candidate]));
  return (await fuzzer.count(madeBy.keys())).sort(byWork).map((run) => {
    const before = madeBy.get(run.args)!;
    return { ...before, run, before };
  });
}

/** Tests at the limits those whose work rises steeply, twice running: at first it is mostly overhead. */
async function grow(round: Round, candidates: Candidate[]): Promise<void> {
  let steep = candidates;
  for (const [factor, kept] of [[4, 5], [16, 2]]) {
    steep = (await ranked(round, steep, factor * EXTENT)).filter(({ run, before }) =>
      run.steps >
        Math.min(STEP_CAP, before.run.steps * Math.max(2, run.weight / before.run.weight) ** STEEP)
    ).slice(0, kept);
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
  const builders = [...own, ...times(Math.ceil(300 * share), () => round.structure())];
  const all = await ranked(round, builders.map((at) => ({ at })), EXTENT);
  const densest = all.toSorted(({ run: a }, { run: b }) => b.steps / b.weight - a.steps / a.weight);
  await grow(round, [...new Set([...all.slice(0, 6), ...densest.slice(0, 6)])]);
}

/** Mutates the small inputs that take the most steps, for as long as that adds more, and grows the best. */
export async function climbing(round: Round): Promise<void> {
  const { fuzzer, declaration, random } = round;
  const hardest = (runs: CountedRun[]): CountedRun[] =>
    runs.filter(({ weight }) => weight <= SMALL).sort(byWork).slice(0, 4);
  let best = hardest(fuzzer.corpus);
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
  const mostFactor = Math.min(longest / extentOf(declaration, args), LONGEST / run.weight);
  await grow(
    round,
    Object.values(RESIZINGS).map((resizing) => ({
      run,
      at: (extent) => resized(declaration, args, Math.min(mostFactor, extent / EXTENT), resizing),
    })),
  );
}
