/**
 * Biased random choices. Uniform samples find few faults, so each input keeps to a few
 * values, or to the ends of its ranges, and its lists may be sorted, or run, or repeat.
 */
import type { Random } from "../random.ts";
import { clamp, Draw } from "../declaration/node.ts";
import { sortedCopy } from "../declaration/ordering.ts";

const DISTRIBUTIONS = [
  "few",
  "few",
  "few",
  "few",
  "wide",
  "digits",
  "ends",
  "top",
  "somewhere",
] as const;
export const ORDERS = ["rising", "falling", "runs", "cycle", "hill", "odd-one-out"] as const;

export type Distribution =
  | typeof DISTRIBUTIONS[number]
  | "least"
  | "most"
  | "same"
  | "hinted"
  | "even";
/** @deprecated Use `Distribution`. */
export type Mood = Distribution;
export type Arrangement = typeof ORDERS[number] | "as-drawn";

/** What is left out is chosen at random. */
export interface Style {
  /** Picks the length of a list from its range. `index` counts the lengths picked before it. */
  length(low: number, high: number, index: number): number;
  /** About how many values the whole input may have. */
  room: number;
  distribution?: Distribution;
  /** @deprecated Use `distribution`. */
  mood?: Distribution;
  arrangement?: Arrangement;
  /** For the distributions that keep near one value: how near. */
  width?: number;
  /** For a grid: in place of an arrangement, which of the floor plans it has. */
  plan?: number;
  /** Where in its range an argument that is one number lies, from 0 to 1. */
  scalars?: number;
  /** For the distribution "hinted": a number to use as a value, and as the distance between values. */
  hint?: number;
  words?: string[];
}

/** No list is made longer. One of a million lists would not fit in the memory limit. */
export const LONGEST = 200_000;

type Sampler = (low: number, high: number) => number;

/** The number if it is odd, or else the next one. */
const odd = (number: number): number => number % 2 === 0 ? number + 1 : number;

/** A range this small is a set of choices, such as land and water, and gets uneven odds. */
const FEW_OPTIONS = 4;

/** A corridor that winds across, one that winds down, and a chequerboard. */
const FLOOR_PLANS: ((row: number, col: number, rows: number, cols: number) => boolean)[] = [
  (row, col, _, cols) => row % 2 === 0 || col === (row % 4 === 1 ? cols - 1 : 0),
  (row, col, rows) => col % 2 === 0 || row === (col % 4 === 1 ? rows - 1 : 0),
  (row, col) => (row + col) % 2 === 0,
];

function isGrid(items: unknown[]): items is unknown[][] {
  const [first] = items;
  return Array.isArray(first) && first.length > 3 &&
    items.every((row) => (row as unknown[]).length === first.length);
}

/** The grid in its first value and another, but for its first cell, which may be a start. */
function patterned(grid: unknown[][], plan: typeof FLOOR_PLANS[number]): unknown[][] {
  const path = grid[0][1], wall = grid.flat().find((cell) => cell !== path) ?? path;
  return grid.map((line, row) =>
    line.map((cell, col) =>
      row + col === 0 ? cell : plan(row, col, grid.length, line.length) ? path : wall
    )
  );
}

export class RandomDraw extends Draw {
  readonly #samplers = new Map<object, Sampler>();
  /** Some of the numbers drawn so far, which an argument that is one number may repeat or add up. */
  readonly #drawn: number[] = [];
  readonly #distribution: Distribution;
  readonly #chosen: Distribution | undefined;
  readonly #width: number;
  readonly #place: number;
  #room: number;
  #depth = 0;
  #lengths = 0;

  constructor(readonly random: Random, readonly style: Style) {
    super();
    this.#chosen = style.distribution ?? style.mood;
    this.#distribution = this.#chosen ?? random.pick(DISTRIBUTIONS);
    const width = random.pick([1, 2, 3, 3, 5, 9, 20, 60]);
    this.#width = style.width ?? width;
    this.#place = random.fraction();
    this.#room = style.room;
  }

  override length(low: number, high: number): number {
    const most = clamp(Math.floor(Math.min(this.#room, LONGEST)), low, high);
    return clamp(Math.round(this.style.length(low, most, this.#lengths++)), low, most);
  }

  override number(owner: object, low: number, high: number): number {
    const { random, style: { scalars } } = this, drawn = this.#drawn;
    if (this.#depth === 0 && this.#distribution === "even") return clamp(odd(high - 1), low, high);
    if (this.#depth === 0 && scalars !== undefined) {
      return Math.round(low + scalars * (high - low)) + 0;
    }
    if (this.#depth === 0 && drawn.length > 0 && random.chance(0.3)) {
      const echo = random.pick(drawn) + (random.chance(0.5) ? random.pick(drawn) : 0);
      if (echo >= low && echo <= high) return echo;
    }
    let sampler = this.#samplers.get(owner);
    if (!sampler) this.#samplers.set(owner, sampler = this.#sampler(high - low + 1));
    const value = clamp(sampler(low, high), low, high);
    if (drawn.length < 16) drawn.push(value);
    return value;
  }

  override items<T>(length: number, make: () => T): T[] {
    const room = this.#room;
    this.#room /= Math.max(1, length);
    this.#depth++;
    const items = super.items(length, make);
    this.#depth--;
    this.#room = room;
    return length < 3 ? items : this.#arranged(items);
  }

  override word(): string | undefined {
    const { words = [] } = this.style;
    return words.length > 0 && this.random.chance(0.5) ? this.random.pick(words) : undefined;
  }

  #arranged<T>(items: T[]): T[] {
    const { random } = this;
    const { plan } = this.style;
    if (plan !== undefined && isGrid(items)) return patterned(items, FLOOR_PLANS[plan]) as T[];
    if (this.style.arrangement === undefined && isGrid(items) && random.chance(0.3)) {
      return patterned(items, random.pick(FLOOR_PLANS)) as T[];
    }
    switch (this.style.arrangement ?? (random.chance(0.6) ? "as-drawn" : random.pick(ORDERS))) {
      case "as-drawn":
        return items;
      case "rising":
        return sortedCopy(items);
      case "falling":
        return sortedCopy(items).reverse();
      case "runs": {
        const run = random.int(2, Math.max(2, items.length >> 1));
        return items.map((_, i) => items[i - i % run]);
      }
      case "cycle": {
        const period = random.int(1, Math.min(5, items.length - 1));
        return items.map((_, i) => items[i % period]);
      }
      case "hill": {
        const sorted = sortedCopy(items), last = items.length - 1;
        if (random.chance(0.5)) sorted.reverse();
        return items.map((_, i) => sorted[Math.min(2 * i, 2 * (last - i) + 1)]);
      }
      case "odd-one-out": {
        const at = random.pick([0, items.length - 1, random.int(0, items.length - 1)]);
        return items.map((_, i) => items[i === at ? 1 : 0]);
      }
    }
  }

  /** Most nodes share the input's distribution, so that their values meet. */
  #sampler(options: number): Sampler {
    const { random, style } = this, width = this.#width;
    const distribution = this.#chosen === "hinted" && random.chance(0.25)
      ? "few"
      : this.#chosen ?? (random.chance(0.75) ? this.#distribution : random.pick(DISTRIBUTIONS));
    if (distribution === "least" || distribution === "most") {
      return distribution === "least" ? Math.min : Math.max;
    }
    if (distribution === "same") {
      const rank = random.int(0, Math.min(options - 1, 2));
      return (low, high) => clamp(0, low, high) + rank;
    }
    if (options <= FEW_OPTIONS && distribution !== "wide") {
      const favourite = random.int(0, options - 1), share = random.pick([0, 0, 0.3, 0.6, 0.85]);
      return (low, high) => random.chance(share) ? low + favourite : random.int(low, high);
    }
    const near = (centre: number, low: number, high: number): number =>
      random.int(Math.max(low, centre - width), Math.min(high, centre + width));
    switch (distribution) {
      case "few":
        return (low, high) => near(clamp(0, low, high), low, high);
      case "top":
        return (low, high) => near(this.#place < 0.3 && low < 0 ? low : high, low, high);
      case "somewhere":
        return (low, high) => near(Math.round(low + this.#place * (high - low)), low, high);
      case "ends":
        return (low, high) => random.pick([low, low, low + 1, 0, high - 1, high, high]);
      case "digits":
        return (low, high) => {
          const end = low < 0 && (high <= 0 || random.chance(0.5)) ? low : high;
          return Math.sign(end) * Math.floor((Math.abs(end) + 1) ** random.fraction());
        };
      case "hinted": {
        const hint = style.hint!, sign = random.chance(0.2) ? -1 : 1;
        const base = random.pick([0, 0, 0, 1, -1, random.int(0, 9)]);
        return (low, high) => {
          const value = base + sign * hint * random.pick([0, 0, 1, 1, 1, 2]);
          if (value < low || value > high) return near(clamp(0, low, high), low, high);
          return value + (random.chance(0.25) ? random.int(-1, 1) : 0);
        };
      }
      case "even":
        // Even items never add up to an odd target, so a search has to try every choice.
        return (low, high) =>
          odd(clamp(0, low, high)) + 1 +
          2 * random.int(0, Math.min(24, Math.floor(options / 2) - 1));
      case "wide":
        return (low, high) => random.int(low, high);
    }
  }
}
