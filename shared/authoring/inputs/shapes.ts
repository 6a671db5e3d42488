/** The named shapes: inputs on which the usual slow methods do their worst, at any size. */
import type { Declaration } from "../declaration/declaration.ts";
import { clamp } from "../declaration/node.ts";
import { times } from "../lists.ts";
import type { Random } from "../random.ts";
import { type InputShape, isEdge, isGridRow } from "./draw.ts";
import { chain, ladder, star } from "./graphs.ts";
import { along, chequerboard, corridor, diagonals, snake } from "./grids.ts";
import { constant, hill, type Pattern, rising, uniform } from "./sequences.ts";
import { anyNumber, fromZero, type Palette, spaced } from "./values.ts";

type Shapes = Record<string, InputShape>;
type Scalar = NonNullable<InputShape["scalar"]>;

const falling: Pattern = (length) => rising(length).reverse();
const scattered = (top: number): Pattern => (length, { noise }) =>
  times(length, () => noise.int(0, top));
/** A search from either end has to pass all the rest before it meets a difference. */
const plateau: Pattern = (length) => times(length, (i) => [2, 0][Math.min(i, length - 1 - i)] ?? 1);
const lastDiffers: Pattern = (length) => times(length, (i) => Number(i === length - 1));

const wholeRange = spaced(Infinity, "low");
const fromTop: Palette = (_, __, high) => (rank) => high - rank;

/** The arguments that are one number lie at these shares of their ranges, in turn. */
function scalarsAt(...shares: number[]): Scalar {
  return (low, high, index) => Math.round(low + shares[index % shares.length] * (high - low));
}

/** A shape that leaves only single items to chance, so it has the same character at every size. */
function fixed(pattern: Pattern, palette: Palette, more: InputShape = {}): InputShape {
  return {
    ...{ pattern, palette, layout: along(pattern), scalar: scalarsAt(0.5, 1), isPlanted: false },
    structure: (low, high, { random }) => random.int(low, high),
    ...more,
  };
}

/** Each rank is a share of the range, so that a short list has any values too. */
const RANDOM = fixed(
  scattered(2 ** 30 - 1),
  (_, low, high) => (rank) => low + Math.floor(rank / 2 ** 30 * (high - low + 1)),
  { scalar: scalarsAt(1, 0.5) },
);
const RISING = fixed(rising, fromZero, { inner: scattered(25) });
const FALLING = fixed(falling, wholeRange, { inner: scattered(25), scalar: scalarsAt(1) });
const FEW_VALUES = fixed(scattered(2), fromZero);
const EQUAL = fixed(constant, fromZero);
const LOWEST = fixed(constant, wholeRange, { scalar: scalarsAt(0), structure: (low) => low });
const HIGHEST = fixed(constant, fromTop, { scalar: scalarsAt(1), structure: (_, high) => high });

/** Even items never add up to an odd target, so a search has to try every choice. */
const EVEN = fixed(scattered(24), (_, low, high) => {
  const start = clamp(2, low, high);
  return (rank) => start + start % 2 + 2 * (rank % Math.max(1, (high - start) >> 1));
}, { scalar: (_, high) => high - 1 + high % 2 });

const NUMBERS: Shapes = {
  highest: HIGHEST,
  "first-highest": { ...RANDOM, scalar: scalarsAt(1, 0) },
  "last-highest": { ...RANDOM, scalar: scalarsAt(0, 1) },
  uneven: { ...RANDOM, scalar: scalarsAt(0.937, 0.579) },
};

const LISTS: Shapes = {
  random: RANDOM,
  // 1 to n, which also overruns a table that is one short.
  rising: { ...RISING, palette: spaced(1, "step") },
  falling: FALLING,
  "few-values": FEW_VALUES,
  "all-equal": EQUAL,
  highest: HIGHEST,
  plateau: fixed(plateau, fromZero, { scalar: scalarsAt(1) }),
  // A second list of half the length nearly matches the first at every place.
  "last-differs": fixed(lastDiffers, fromZero, { length: (most, i) => i > 0 ? most / 2 : most }),
  alternating: fixed((length) => times(length, (i) => i % 2), fromZero),
  hill: fixed(hill, fromZero, { inner: scattered(1) }),
};

/** For a list of words, or of lists. A pattern is that of each one. */
const NESTED: Shapes = {
  random: RANDOM,
  "few-values": FEW_VALUES,
  "all-equal": EQUAL,
  "same-starts": {
    ...EQUAL,
    inner: (length, choices) => scattered(25)(length, choices).fill(0, 0, Math.max(0, length - 4)),
  },
  "many-short": { ...RANDOM, length: (most, i) => i > 0 ? Math.min(most, 8) : most },
  highest: HIGHEST,
};

/** A tree's structure is the children of each node: 1 is the left one, 2 the right one, 3 both. */
const TREES: Shapes = {
  random: RANDOM,
  "left-skewed": { ...RISING, structure: () => 1 },
  "right-skewed": { ...RISING, structure: () => 2 },
  zigzag: { ...FEW_VALUES, structure: (_, __, { turn }) => 1 + turn % 2 },
  balanced: { ...RISING, structure: () => 3 },
  "all-equal": { ...EQUAL, structure: () => 1 },
  highest: HIGHEST,
};

/** Where a limit is on the area, the longest column would leave room for only one. */
const square: InputShape = { length: (most, i) => i === 0 && most > 1000 ? Math.sqrt(most) : most };

/** Which value is the floor is not known, so some layouts come with each. */
const GRIDS: Shapes = {
  random: RANDOM,
  "few-values": { ...FEW_VALUES, ...square },
  "all-equal": { ...EQUAL, ...square },
  highest: { ...HIGHEST, ...square },
  "last-lower": fixed(lastDiffers, fromTop, square),
  "last-higher": fixed(lastDiffers, fromZero, square),
  snake: { ...RISING, ...square, layout: snake },
  slope: { ...RISING, ...square, layout: diagonals },
  "low-corridor": { ...EQUAL, ...square, palette: wholeRange, layout: corridor },
  "high-corridor": { ...EQUAL, ...square, palette: fromTop, layout: corridor },
  chequered: { ...EQUAL, ...square, layout: chequerboard },
};

const GRAPHS: Shapes = {
  random: RANDOM,
  path: { ...RISING, graph: chain },
  "reversed-path": { ...HIGHEST, graph: chain, isReversed: true },
  ring: { ...FEW_VALUES, graph: chain, isClosed: true },
  star: { ...RANDOM, graph: star },
  "reversed-star": { ...FEW_VALUES, graph: star, isReversed: true },
  ladder: { ...EQUAL, graph: ladder },
  "reversed-ladder": { ...RANDOM, graph: ladder, isReversed: true },
};

/** A class's structure is the method of each call. */
const inTurn: InputShape = { structure: (_, high, { turn }) => turn % (high + 1) };
const inPhases: InputShape = {
  structure: (_, high, { progress }) => Math.floor(progress * (high + 1)),
};

const CALLS: Shapes = {
  random: RANDOM,
  "few-values": FEW_VALUES,
  "random-in-phases": { ...RANDOM, ...inPhases },
  "rising-in-phases": { ...RISING, ...inPhases },
  "equal-in-phases": { ...EQUAL, ...inPhases },
  "rising-in-turn": { ...RISING, ...inTurn },
  "falling-in-turn": { ...FALLING, ...inTurn },
  highest: { ...HIGHEST, ...inTurn },
};

/** The shapes that suit the main kind of value in an input. */
export function hardShapes({ fields, lengths }: Declaration): Shapes {
  const nodes = Object.values(fields), items = nodes.flatMap(({ cells }) => cells?.item ?? []);
  if (lengths.length === 0) return NUMBERS;
  if (items.some(({ shape }) => shape === "void")) return CALLS;
  if (items.some(isEdge)) return GRAPHS;
  if (items.some(isGridRow)) return GRIDS;
  if (nodes.some(({ shape }) => shape === "tree" || shape === "n-ary")) return TREES;
  if (nodes.every(({ cells }) => !cells || Array.isArray(cells.item.cells?.length))) return NESTED;
  return nodes.some(({ range }) => range) ? { ...LISTS, "even-values": EVEN } : LISTS;
}

/** Shapes that are built only at the limits, where an answer may overflow or an index run out. */
export function extremeShapes(declaration: Declaration): Shapes {
  const lopsided: Shapes = {
    "long-first": { ...RANDOM, length: (most, index) => index === 0 ? most : 0 },
    "long-last": { ...RANDOM, length: (most, index) => index === 0 ? 0 : most },
  };
  const { highest = HIGHEST } = hardShapes(declaration);
  return { highest, lowest: LOWEST, ...(declaration.lengths.length > 1 && lopsided) };
}

/** Unrelated values in lists of unrelated lengths, up to `extent`. */
export function plainShape(random: Random, extent: number): InputShape {
  return {
    pattern: uniform,
    length: (most) => Math.max(...times(2, () => random.int(0, Math.min(most, extent)))),
    scalar: (low, high) => anyNumber(low, high, random),
  };
}

/** The shape with each length, and each argument that is one number, at a share of its limit. */
export function atShare(shape: InputShape, share: number): InputShape {
  return {
    ...shape,
    length: (most, index) => Math.ceil(share * (shape.length?.(most, index) ?? most)),
    scalar(low, high, index, isPlace): number {
      const centre = clamp(0, low, high);
      // A place in a list has a range that is smaller already.
      const scaled = (end: number): number =>
        isPlace ? end : Math.round(centre + share * (end - centre));
      return shape.scalar!(scaled(low), scaled(high), index, isPlace);
    },
  };
}
