/** Tries the solution's own constants: as an argument, a value, a distance between values, or a length. */
import type { Input } from "@shared/authoring/contract.ts";
import { typeName } from "@shared/authoring/declaration/shape.ts";
import type { InputShape } from "@shared/authoring/inputs/draw.ts";
import { chain } from "@shared/authoring/inputs/graphs.ts";
import { paddedGrid } from "@shared/authoring/inputs/grids.ts";
import { constant, padded, rising } from "@shared/authoring/inputs/sequences.ts";
import { anyAnchor, around, spaced } from "@shared/authoring/inputs/values.ts";
import { times } from "@shared/authoring/lists.ts";
import { ownCollisions } from "./collisions.ts";
import type { Inputs } from "./fuzzer.ts";
import type { Round, Sampler } from "./round.ts";

const MOST_CONSTANTS = 8;

/** The source is read without signs, so where an input may be negative, each number has both. */
export function signedConstants({ sampler: { declaration, random }, constants }: Round): number[] {
  const lowest = Math.min(...declaration.limits().map(({ min }) => min));
  return random.shuffled(constants.numbers).slice(0, MOST_CONSTANTS)
    .flatMap((number) => -number >= lowest ? [number, -number] : [number]);
}

/** Each constant in place of one argument of an example. */
function* asArguments(
  { sampler: { declaration }, constants: { numbers, words, lists }, examples }: Round,
): Iterable<Input> {
  for (const value of [...words, ...lists, ...numbers].slice(0, 5 * MOST_CONSTANTS)) {
    const type = Array.isArray(value)
      ? /^(number\[]|ListNode|TreeNode)/
      : new RegExp(`^${typeof value}$`);
    const names = declaration.names.filter((name) =>
      type.test(typeName(declaration.fields[name].shape))
    );
    for (const { args: example } of examples.slice(0, 4)) {
      for (const name of names) {
        const changed = declaration.args({ ...declaration.named(example), [name]: value });
        if (!declaration.breach(changed)) yield changed;
      }
    }
  }
}

function* asValues(sampler: Sampler, number: number): Inputs {
  const { random } = sampler, choices = { plan: random, noise: random };
  // A marker or a sentinel needs only to be there, so these do not depend on the share.
  const itself: InputShape = { palette: () => (rank) => rank % 2 === 0 ? number : rank };
  const ends: InputShape[] = [{}, {}, { scalar: (low) => low }, { scalar: (_, high) => high }];
  for (const end of ends) yield* times(6, (i) => sampler.structure({ ...itself, ...end })(6 - i));
  const near = (): InputShape => ({ palette: around(number, choices) });
  yield* sampler.some(80, 2000, () => sampler.structure(near())(random.int(2, 8)));
  // Keys that share a slot in a table of this size.
  const multiples: InputShape = { palette: () => (rank) => number * (rank % 2) + 1 };
  if (number >= 64) yield* sampler.some(40, 2000, () => sampler.structure(multiples)(16));
}

/** An input in which something is about `length` long. */
function withLength(sampler: Sampler, length: number, i: number): Input | undefined {
  const { random, declaration } = sampler;
  const extent = length +
    random.pick([1, 1, 2, 3, 0, -1, length >> 2, length + 3, length + 4, 2 * length]);
  const which = random.int(-1, Math.min(2, declaration.lengths.length - 1));
  return sampler.structure({
    length: (_, index) => index === which ? extent : undefined,
    ...(i % 3 === 0 && { pattern: padded, layout: paddedGrid }),
  })(extent);
}

/** The plainest inputs that outlast a cap, or fill a counter of this size. */
function outlasting(sampler: Sampler, cap: number): Inputs {
  let turn = 0;
  const ring: InputShape = { graph: chain, isClosed: true };
  const shapes: [extent: number, InputShape][] = [
    [2 * cap, { pattern: constant }],
    [2 * cap, { pattern: (length) => Array(length).fill(turn++ % 2) }],
    [2 * cap + 7, { pattern: (length) => times(length, (i) => +(i === cap + 1)), ...ring }],
    [cap + 4, { pattern: rising, graph: chain }],
    [cap + 4, { pattern: (length) => rising(length).reverse(), ...ring }],
  ];
  return shapes.values().map(([extent, shape]) => {
    const palette = spaced(1, anyAnchor(sampler.random));
    return sampler.structure({ ...shape, length: () => extent, palette, isPlanted: false })(extent);
  });
}

function* asLengths(sampler: Sampler, number: number): Inputs {
  const { lengths } = sampler.declaration;
  // A table of so many cells is full when each side is its square root.
  const root = lengths.length > 1 && number >= 64 ? [Math.floor(Math.sqrt(number))] : [];
  for (const length of [number, ...root]) {
    if (!lengths.some(({ max }) => length < max)) continue;
    yield* outlasting(sampler, length);
    yield* sampler.some(
      200,
      Math.min(400_000, 200 * length),
      (i) => withLength(sampler, length, i),
    );
  }
}

export async function nearConstants(round: Round): Promise<void> {
  const { fuzzer, sampler, constants: { numbers, words } } = round;
  await fuzzer.count(function* (): Inputs {
    yield* asArguments(round);
    if (words.length > 0) {
      yield* sampler.some(300, 6000, (i) => sampler.structure({ words })(3 + i % 8));
    }
    yield* ownCollisions(sampler, numbers);
    for (const number of signedConstants(round)) {
      yield* asValues(sampler, number);
      if (number > 0) yield* asLengths(sampler, number);
    }
  }());
}
