/** The generator that follows from a declaration, and what an author adds to it. */
import type { Generator, Input, Problem } from "./contract.ts";
import { NoInput } from "./inputs/generated.ts";
import { mapRecord } from "./lists.ts";
import { Random } from "./random.ts";
import type { Declaration } from "./declaration/declaration.ts";
import { enumerate } from "./inputs/enumerate.ts";
import { buildInput, dimensionsAt } from "./inputs/build.ts";
import { FULL_ROOM, type InputShape, LONGEST } from "./inputs/draw.ts";
import { atShare, extremeShapes, hardShapes, plainShape } from "./inputs/shapes.ts";

const TINY = 500, FULL = { extent: LONGEST, room: FULL_ROOM };

/** The first valid input of some tries, each with a seed of its own. */
function firstValid(
  tries: number,
  random: Random,
  build: (seed: string) => Input | undefined,
): Input {
  for (let left = tries; left > 0; left--) {
    const args = build(String(random.fraction()));
    if (args) return args;
  }
  throw new NoInput();
}

function derive(declaration: Declaration): Generator {
  const { lengths } = declaration, limits = declaration.limits();
  const [{ name: unit, min, max } = { name: "input", min: 1, max: 1 }] =
    (lengths.length > 0 ? lengths : limits).toSorted((a, b) => b.max - a.max);
  const full = (random: Random, shape: InputShape, share: number): Input =>
    firstValid(3, random, (seed) => buildInput(declaration, atShare(shape, share), FULL, seed));
  const sizeAt = (share: number): number => Math.max(min, Math.ceil(max * share));
  return {
    tiny: () => Iterator.from(enumerate(declaration, 4 * TINY)).take(TINY),
    families: {
      // Mostly a handful of values, then dozens, and at the top hundreds.
      random(random, size): Input {
        const extent = Math.ceil(size * (size < 0.35 ? 28 : size < 0.7 ? 100 : 500));
        return firstValid(size < 0.7 ? 40 : 4, random, (seed) => {
          const shape = random.chance(0.5) ? plainShape(random, extent) : {};
          return buildInput(declaration, shape, dimensionsAt(extent), seed);
        });
      },
    },
    extremes: mapRecord(extremeShapes(declaration), (shape) => (random) => full(random, shape, 1)),
    hard: mapRecord(
      hardShapes(declaration),
      (shape) => (random, n) => full(random, shape, n / max),
    ),
    scale: {
      unit: lengths.length > 0 ? unit.replace(/(\.length|'s node count)$/, "") : `for ${unit}`,
      sizes: [sizeAt(1 / 8), sizeAt(1 / 4), sizeAt(1 / 2), max],
      cap: max,
    },
    shrink: (args) => declaration.shrink(args, () => new Random("shrink")),
  };
}

/** For a problem with no declaration, such as one that is text in and text out. */
const NOTHING: Generator = {
  tiny: () => [],
  families: {},
  extremes: {},
  hard: {},
  scale: { unit: "inputs", sizes: [1, 1, 1, 1], cap: 1 },
  shrink: () => [],
};

/**
 * The derived generator, with an author's additions. A hand-written `tiny` replaces the derived
 * one. So does a `scale`, and its `hard` shapes then stand alone, since `n` has a new meaning.
 * `keep` names the derived `hard` shapes that are worth their time, where not all of them are.
 */
export function generatorFor<Args extends Input>(
  { declaration }: Problem<Args>,
  { keep, ...own }: Partial<Generator<Args>> & { keep?: string[] } = {},
): Generator<Args> {
  const derived = (declaration ? derive(declaration) : NOTHING) as Generator<Args>;
  const kept = (keep ?? (own.scale ? [] : Object.keys(derived.hard))).map((name) => {
    if (Object.hasOwn(derived.hard, name)) return [name, derived.hard[name]];
    const known = Object.keys(derived.hard).join(", ");
    throw new Error(`keep names "${name}", which is none of ${known}`);
  });
  return {
    ...derived,
    ...own,
    families: { ...own.families, ...derived.families, ...own.families },
    extremes: { ...derived.extremes, ...own.extremes },
    hard: { ...Object.fromEntries(kept), ...own.hard },
    *shrink(args): Iterable<Args> {
      yield* own.shrink?.(args) ?? [];
      yield* derived.shrink(args);
    },
  };
}
