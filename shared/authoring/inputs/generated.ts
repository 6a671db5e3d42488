/**
 * A problem's generated inputs, each under a name that brings it back:
 * `tiny-12`, `dense-40`, `dense-40@7` (seed 7), `full-snake`.
 */
import type { Generator, Input } from "../contract.ts";
import { Random } from "../random.ts";

export interface NamedInput {
  name: string;
  args: Input;
}

type Inputs = IteratorObject<NamedInput, undefined>;

/** Thrown by a family that found no input that keeps the statement's promises. */
export class NoInput extends Error {}

/** A stream ends after this many tries in a row that make nothing. */
const MOST_FAILED_ROUNDS = 40;

/** The input, or none if `make` throws `NoInput`. */
export function made(name: string, make: () => Input): NamedInput[] {
  try {
    return [{ name, args: make() }];
  } catch (error) {
    if (error instanceof NoInput) return [];
    throw error;
  }
}

export function* tinyInputs(generator: Generator): Inputs {
  let number = 0;
  for (const args of generator.tiny()) yield { name: `tiny-${++number}`, args };
}

/** Of a plain family's inputs, every 10th is middling, every 150th is large, and the rest are small. */
function seededInput(
  generator: Generator,
  family: string,
  number: number,
  seed: number,
): NamedInput[] {
  const name = `${family}-${number}${seed === 0 ? "" : `@${seed}`}`, random = new Random(name);
  const make = generator.families[family] ?? generator.traps!.families[family];
  const [from, to] = number % 150 === 0 ? [0.7, 1] : number % 10 === 0 ? [0.35, 0.7] : [0.1, 0.35];
  return made(name, () => make(random, from + random.fraction() * (to - from)));
}

function* inTurn(generator: Generator, families: object, seed: number, rounds: number): Inputs {
  let last = 0;
  for (let number = 1; number <= Math.min(rounds, last + MOST_FAILED_ROUNDS); number++) {
    for (const family of Object.keys(families)) {
      const inputs = seededInput(generator, family, number, seed);
      if (inputs.length > 0) last = number;
      yield* inputs;
    }
  }
}

/** An endless stream that takes the families in turn. A plain judge run uses seed 0. */
export function seededInputs(generator: Generator, seed: number = 0): Inputs {
  return inTurn(generator, generator.families, seed, Infinity);
}

/** The traps of a plain run. */
export function trapInputs(generator: Generator): Inputs {
  return inTurn(generator, generator.traps?.families ?? {}, 0, generator.traps?.rounds ?? 0);
}

/** An endless stream of seeded inputs, with a trap now and then. */
export function* huntInputs(generator: Generator, seed: number): Inputs {
  const traps = inTurn(generator, generator.traps?.families ?? {}, seed, Infinity);
  let count = 0;
  for (const input of seededInputs(generator, seed)) {
    yield input;
    const trap = ++count % 100 === 0 && traps.next().value;
    if (trap) yield trap;
  }
}

/** The slow shapes at one size. */
export function* hardInputs(generator: Generator, n: number = generator.scale.sizes[3]): Inputs {
  for (const [shape, make] of Object.entries(generator.hard)) {
    yield* made(`full-${shape}`, () => make(new Random(shape), n));
  }
}

/** The extremes, then the other slow shapes at the limit. */
export function* fullSizeInputs(generator: Generator): Inputs {
  for (const [shape, make] of Object.entries(generator.extremes)) {
    yield* made(`full-${shape}`, () => make(new Random(shape)));
  }
  const others = Object.entries(generator.hard).filter(([shape]) => !(shape in generator.extremes));
  yield* hardInputs({ ...generator, hard: Object.fromEntries(others) });
}

/** The generated input with this name, if there is one. */
export function generatedInput(generator: Generator, name: string): NamedInput | undefined {
  const [, family, number, seed] = name.match(/^(.+)-([1-9]\d{0,14})(?:@(\d{1,15}))?$/) ?? [];
  if (Object.hasOwn({ ...generator.families, ...generator.traps?.families }, family)) {
    return seededInput(generator, family, Number(number), Number(seed ?? 0))[0];
  }
  if (family === "tiny") return tinyInputs(generator).drop(Number(number) - 1).next().value;
  if (name.startsWith("full-")) return fullSizeInputs(generator).find((one) => one.name === name);
}
