/**
 * A problem's generated inputs, each under a name that brings it back:
 * `tiny-12`, `dense-40`, `dense-40@7` (seed 7), `full-snake`.
 */
import type { Generator, Input } from "../contract.ts";
import { Random } from "../random.ts";

export interface NamedInput<Args extends Input = Input> {
  name: string;
  args: Args;
}

/** Thrown by a family that found no input that keeps the statement's promises. */
export class NoInput extends Error {}

/** A stream ends after this many tries in a row that make nothing. */
const MOST_FAILED_ROUNDS = 40;

export function* made<Args extends Input>(
  name: string,
  make: () => Args,
): Iterable<NamedInput<Args>> {
  let args: Args;
  try {
    args = make();
  } catch (error) {
    if (error instanceof NoInput) return;
    throw error;
  }
  yield { name, args };
}

export function* tinyInputs<Args extends Input>(
  generator: Generator<Args>,
): IterableIterator<NamedInput<Args>> {
  let number = 0;
  for (const args of generator.tiny()) yield { name: `tiny-${++number}`, args };
}

/** Of a plain family's inputs, every 10th is middling, every 150th is large, and the rest are small. */
function seededInput<Args extends Input>(
  generator: Generator<Args>,
  family: string,
  number: number,
  seed: number,
): Iterable<NamedInput<Args>> {
  const name = `${family}-${number}${seed === 0 ? "" : `@${seed}`}`;
  const random = new Random(name),
    make = generator.families[family] ?? generator.traps!.families[family];
  const [from, to] = number % 150 === 0 ? [0.7, 1] : number % 10 === 0 ? [0.35, 0.7] : [0.1, 0.35];
  return made(name, () => make(random, from + random.fraction() * (to - from)));
}

function* inTurn<Args extends Input>(
  generator: Generator<Args>,
  families: object,
  seed: number,
  rounds: number,
): IterableIterator<NamedInput<Args>> {
  const names = Object.keys(families);
  for (
    let number = 1, last = 0;
    number <= rounds && number <= last + MOST_FAILED_ROUNDS;
    number++
  ) {
    for (const family of names) {
      for (const input of seededInput(generator, family, number, seed)) {
        last = number;
        yield input;
      }
    }
  }
}

/** An endless stream that takes the families in turn. A plain judge run uses seed 0. */
export function seededInputs<Args extends Input>(
  generator: Generator<Args>,
  seed: number = 0,
): IterableIterator<NamedInput<Args>> {
  return inTurn(generator, generator.families, seed, Infinity);
}

/** The traps of a plain run. */
export function trapInputs<Args extends Input>(
  generator: Generator<Args>,
): IterableIterator<NamedInput<Args>> {
  return inTurn(generator, generator.traps?.families ?? {}, 0, generator.traps?.rounds ?? 0);
}

/** An endless stream of seeded inputs, with a trap now and then. */
export function* huntInputs<Args extends Input>(
  generator: Generator<Args>,
  seed: number,
): IterableIterator<NamedInput<Args>> {
  const traps = inTurn(generator, generator.traps?.families ?? {}, seed, Infinity);
  let count = 0;
  for (const input of seededInputs(generator, seed)) {
    yield input;
    const trap = ++count % 100 === 0 ? traps.next().value : undefined;
    if (trap) yield trap;
  }
}

/** The slow shapes at one size. */
export function* hardInputs<Args extends Input>(
  generator: Generator<Args>,
  n: number = generator.scale.sizes[3],
): IterableIterator<NamedInput<Args>> {
  for (const [shape, make] of Object.entries(generator.hard)) {
    yield* made(`full-${shape}`, () => make(new Random(shape), n));
  }
}

/** The extremes, then the other slow shapes at the limit. */
export function* fullSizeInputs<Args extends Input>(
  generator: Generator<Args>,
): IterableIterator<NamedInput<Args>> {
  for (const [shape, make] of Object.entries(generator.extremes)) {
    yield* made(`full-${shape}`, () => make(new Random(shape)));
  }
  const others = Object.entries(generator.hard).filter(([shape]) => !(shape in generator.extremes));
  yield* hardInputs({ ...generator, hard: Object.fromEntries(others) });
}

/** The generated input with this name, if there is one. */
export function generatedInput<Args extends Input>(
  generator: Generator<Args>,
  name: string,
): NamedInput<Args> | undefined {
  const [, family, number, seed] = name.match(/^(.+)-([1-9]\d{0,14})(?:@(\d{1,15}))?$/) ?? [];
  if (
    family !== undefined &&
    Object.hasOwn({ ...generator.families, ...generator.traps?.families }, family)
  ) {
    return [...seededInput(generator, family, Number(number), Number(seed ?? 0))][0];
  }
  if (family === "tiny") {
    return Iterator.from(tinyInputs(generator)).drop(Number(number) - 1).next().value;
  }
  if (!name.startsWith("full-")) return undefined;
  return Iterator.from(fullSizeInputs(generator)).find((input) => input.name === name);
}
