/** The generator that follows from a declaration, and what an author adds to it. */
import type { Generator, Input, Problem } from "./contract.ts";
import { NoInput } from "./inputs/generated.ts";
import { Random } from "./random.ts";
import type { Declaration } from "./declaration/declaration.ts";
import { enumerate } from "./inputs/enumerate.ts";
import { RandomDraw, type Style } from "./inputs/random_draw.ts";

/** The most values in a full-size input, where nested limits would multiply to more. */
export const FULL_ROOM = 1_000_000;
const TINY = 500;

const longest: Style["length"] = (_, high) => high;

/** Shapes that are slow for many wrong methods. */
const HARD: Record<string, Partial<Style>> = {
  random: { distribution: "wide", arrangement: "as-drawn", scalars: 1 },
  rising: { distribution: "wide", arrangement: "rising", scalars: 0.5 },
  falling: { distribution: "wide", arrangement: "falling", scalars: 0.5 },
  "few-values": { distribution: "few", arrangement: "as-drawn", scalars: 0.99 },
};

const EXTREMES: Record<string, Partial<Style>> = {
  highest: { distribution: "most", arrangement: "as-drawn", scalars: 1 },
  lowest: { distribution: "least", arrangement: "as-drawn", scalars: 0 },
};

/** For an input with two lengths or more, such as a grid of one row. */
const LOPSIDED: Record<string, Partial<Style>> = {
  "long-first": { length: (low, high, index) => index === 0 ? high : low },
  // Where a limit is on the area, the others give only a single row or column.
  square: { length: (_, high, index) => index === 0 ? Math.sqrt(high) : high },
  "long-last": { length: (low, high, index) => index === 0 ? low : high },
};

/** For a grid. Which of two values is the floor is not known, so each plan comes in two distributions. */
const PLANNED: Record<string, Partial<Style>> = Object.fromEntries(
  ["winding-across", "winding-down", "chequered"].flatMap((name, plan) => [
    [name, { plan, distribution: "ends", arrangement: "as-drawn", scalars: 0 }],
    [`${name}-too`, { plan, distribution: "few", arrangement: "as-drawn", scalars: 0 }],
  ]),
);

/** A valid input in this style, or nothing. Later tries keep only the lengths. */
export function styled(
  declaration: Declaration,
  random: Random,
  style: Style,
  tries: number,
): Input | undefined {
  for (let done = 0; done < tries; done++) {
    const { mood, distribution = mood, arrangement: _, ...looser } = style;
    const next = done === 0
      ? style
      : { ...looser, distribution: distribution === "hinted" ? distribution : undefined };
    const args = declaration.make(new RandomDraw(random, next), random);
    if (args) return args;
  }
}

/** For a family's `size`: mostly a handful of values, then dozens, and at the top thousands. */
export function styleAt(random: Random, size: number): Style {
  const extra = size < 0.35 ? size * 28 : size < 0.7 ? size * 100 : Infinity;
  return {
    room: size < 0.35 ? 100 : size < 0.7 ? 600 : 4000,
    length(low, high): number {
      const top = Math.min(high, low + Math.floor(extra));
      return Math.max(random.int(low, top), random.chance(0.6) ? random.int(low, top) : low);
    },
  };
}

function required(args: Input | undefined): Input {
  if (args) return args;
  throw new NoInput();
}

function mapped<From, To>(
  all: Record<string, From>,
  change: (one: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(all).map(([name, one]) => [name, change(one)]));
}

/** With `bare`, the author wrote no extremes, so a grid also gets our floor plans. */
function derive(declaration: Declaration, bare: boolean): Generator {
  const hasGrid = declaration.lengths.some(({ name }) => name.endsWith("[i].length")) &&
    /"list":\{"list"/.test(JSON.stringify(declaration.root.shape));
  const { lengths } = declaration, limits = declaration.limits();
  const [{ name: unit, min, max } = { name: "input", min: 1, max: 1 }] =
    (lengths.length > 0 ? lengths : limits).toSorted((a, b) => b.max - a.max);
  const full = (random: Random, style: Partial<Style>): Input =>
    required(styled(declaration, random, { length: longest, room: FULL_ROOM, ...style }, 4));
  const sizeAt = (share: number): number => Math.max(min, Math.ceil(max * share));
  return {
    tiny: () => Iterator.from(enumerate(declaration, 4 * TINY)).take(TINY),
    families: {
      random: (random, size) =>
        required(styled(declaration, random, styleAt(random, size), size < 0.7 ? 40 : 4)),
    },
    extremes: mapped(
      { ...EXTREMES, ...(lengths.length > 1 && LOPSIDED), ...(bare && hasGrid && PLANNED) },
      (style) => (random: Random) => full(random, style),
    ),
    hard: mapped(HARD, (style) => (random: Random, n: number) =>
      full(random, {
        ...style,
        length: (_, high) => Math.ceil(high * n / max),
        scalars: style.scalars! * (lengths.length > 0 ? 1 : n / max),
      })),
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
 */
export function generatorFor<Args extends Input>(
  { declaration }: Problem<Args>,
  own: Partial<Generator<Args>> = {},
): Generator<Args> {
  const derived = (declaration ? derive(declaration, !own.extremes) : NOTHING) as Generator<Args>;
  return {
    ...derived,
    ...own,
    families: { ...own.families, ...derived.families, ...own.families },
    extremes: { ...derived.extremes, ...own.extremes },
    hard: { ...(!own.scale && derived.hard), ...own.hard },
    *shrink(args): Iterable<Args> {
      yield* own.shrink?.(args) ?? [];
      yield* derived.shrink(args);
    },
  };
}
