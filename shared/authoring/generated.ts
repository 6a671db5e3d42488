/**
 * A problem's generated inputs, each under a name that brings it back:
 * `tiny-12`, `dense-40`, `dense-40@7` (seed 7), `full-snake`.
 */
import type { Generator, Input } from "./contract.ts";
import { Random } from "./random.ts";

export interface NamedInput<Args extends Input = Input> {
  name: string;
  args: Args;
}

export function* tinyInputs<Args extends Input>(
  generator: Generator<Args>,
): IterableIterator<NamedInput<Args>> {
  let number = 0;
  for (const args of generator.tiny()) yield { name: `tiny-${++number}`, args };
}

/** Of a family's inputs, every 10th is middling, every 150th is large, and the rest are small. */
function seededInput<Args extends Input>(
  generator: Generator<Args>,
  family: string,
  number: number,
  seed: number,
): NamedInput<Args> {
  const name = `${family}-${number}${seed === 0 ? "" : `@${seed}`}`;
  const random = new Random(name);
  const [from, to] = number % 150 === 0 ? [0.7, 1] : number % 10 === 0 ? [0.35, 0.7] : [0.1, 0.35];
  return { name, args: generator.families[family](random, from + random.fraction() * (to - from)) };
}

/** An endless stream that takes the families in turn. A plain judge run uses seed 0. */
export function* seededInputs<Args extends Input>(
  generator: Generator<Args>,
  seed: number = 0,
): IterableIterator<NamedInput<Args>> {
  const families = Object.keys(generator.families);
  for (let number = 1; families.length > 0; number++) {
    for (const family of families) yield seededInput(generator, family, number, seed);
  }
}

/** The slow shapes at one size. */
export function* hardInputs<Args extends Input>(
  generator: Generator<Args>,
  n: number = generator.scale.sizes[3],
): IterableIterator<NamedInput<Args>> {
  for (const [shape, make] of Object.entries(generator.hard)) {
    yield { name: `full-${shape}`, args: make(new Random(shape), n) };
  }
}

/** The extremes, then the slow shapes at the limit. */
export function* fullSizeInputs<Args extends Input>(
  generator: Generator<Args>,
): IterableIterator<NamedInput<Args>> {
  for (const [shape, make] of Object.entries(generator.extremes)) {
    yield { name: `full-${shape}`, args: make(new Random(shape)) };
  }
  yield* hardInputs(generator);
}

/** The generated input with this name, if there is one. */
export function generatedInput<Args extends Input>(
  generator: Generator<Args>,
  name: string,
): NamedInput<Args> | undefined {
  const [, family, number, seed] = name.match(/^(.+)-([1-9]\d{0,14})(?:@(\d{1,15}))?$/) ?? [];
  if (family !== undefined && Object.hasOwn(generator.families, family)) {
    return seededInput(generator, family, Number(number), Number(seed ?? 0));
  }
  if (family === "tiny") {
    return Iterator.from(tinyInputs(generator)).drop(Number(number) - 1).next().value;
  }
  if (!name.startsWith("full-")) return undefined;
  return Iterator.from(fullSizeInputs(generator)).find((input) => input.name === name);
}
