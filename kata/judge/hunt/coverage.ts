/** Mutates the inputs that took a new path through the solution. */
import type { Input } from "@shared/authoring/contract.ts";
import { dimensionsAt } from "@shared/authoring/inputs/build.ts";
import { ShapeDraw } from "@shared/authoring/inputs/draw.ts";
import { around } from "@shared/authoring/inputs/values.ts";
import { times } from "@shared/authoring/lists.ts";
import { SMALL } from "./fuzzer.ts";
import { signedConstants } from "./near_constants.ts";
import type { Round } from "./round.ts";

/** The input with a few changes, which may bring in the solution's constants. */
function mutated(round: Round, args: Input, numbers: number[]): Input | undefined {
  const { sampler: { random, declaration }, constants: { words } } = round;
  const choices = { plan: random, noise: random };
  let child: Input | undefined;
  for (let changes = random.pick([1, 1, 2, 4]); changes > 0; changes--) {
    const hasConstant = numbers.length > 0 && random.chance(0.5);
    const palette = hasConstant ? around(random.pick(numbers), choices) : undefined;
    const draw = new ShapeDraw(choices, dimensionsAt(random.int(3, 9)), { words, palette });
    child = declaration.mutate(child ?? args, draw) ?? child;
  }
  return child;
}

/** The value with one of its first few numbers replaced, in each possible way. */
function* withNumber(value: unknown, number: number): Iterable<unknown> {
  if (typeof value === "number") yield number;
  if (!Array.isArray(value)) return;
  for (const [i, item] of value.slice(0, 4).entries()) {
    for (const changed of withNumber(item, number)) yield value.with(i, changed);
  }
}

export async function coverage(round: Round): Promise<void> {
  const { fuzzer, sampler: { random, declaration } } = round, done = new Set<Input>();
  const numbers = signedConstants(round);
  for (let generation = 1; fuzzer.canCount && generation <= 12; generation++) {
    const parents = fuzzer.corpus.filter(({ weight }) => weight <= SMALL).map(({ args }) => args);
    if (parents.length === 0) return;
    // The later of two picks, since the newest finds lie nearest to what is still unseen.
    const pick = (): number => random.int(0, parents.length - 1);
    await fuzzer.count(times(60, () => mutated(round, parents[Math.max(pick(), pick())], numbers)));
    if (fuzzer.unreached().length === 0) {
      if (generation >= 3) return;
      continue;
    }
    // Code that is still unreached may wait for one more of its constants in the right place.
    for (const parent of parents.slice(-2).filter((args) => done.size < done.add(args).size)) {
      const changed = numbers.flatMap((number) =>
        [...withNumber(parent, number)].slice(0, 8)
      ) as Input[];
      await fuzzer.count(changed.filter((args) => !declaration.breach(args)));
    }
  }
}
