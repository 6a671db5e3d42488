/** Ways to carry the pattern of an input over to another size. */
import type { Input } from "@shared/authoring/contract.ts";
import { times } from "@shared/authoring/lists.ts";
import { Random } from "@shared/authoring/random.ts";
import type { Declaration } from "@shared/authoring/declaration/declaration.ts";
import { Draw } from "@shared/authoring/declaration/node.ts";
import { weightOf } from "./trials.ts";

/** No input is grown far past this. */
const MOST_WEIGHT = 150_000;

/** Which of `old` items comes at place `i` of `length`. */
type Source = (i: number, old: number, length: number) => number;

const tiled: Source = (i, old) => i % old;
const stretched: Source = (i, old, length) => Math.floor(i * old / length);
/** Both ends stay as they are, and the middle third repeats. */
const middle: Source = (i, old, length) => {
  const end = Math.floor(Math.min(old, length) / 3);
  if (i >= length - end) return old - (length - i);
  return i < end ? i : end + (i - end) % (old - 2 * end);
};

export interface Resizing {
  source: Source;
  /** For numbers: fills the gap between two neighbours, so that what rises goes on rising. */
  interpolates?: true;
}

/** Only one item repeats. `place` is where it is, from 0 for the first to 1 for the last. */
export function repeating(place: number): Resizing {
  return {
    source(i, old, length): number {
      const at = Math.min(old - 1, Math.floor(place * old));
      return i < at ? i : Math.max(at, old - (length - i));
    },
  };
}

export const RESIZINGS = {
  tiled: { source: tiled },
  stretched: { source: stretched },
  middle: { source: middle },
  smooth: { source: stretched, interpolates: true },
  framed: { source: (i, old, length) => Math.max(0, Math.min(old - 1, i - ((length - old) >> 1))) },
  "long tail": repeating(1),
  "long head": repeating(0),
} satisfies Record<string, Resizing>;

class ResizingDraw extends Draw {
  constructor(readonly resizing: Resizing) {
    super();
  }

  override resized<T>(items: T[], length: number, make: () => T): T[] {
    const { source, interpolates } = this.resizing, old = items.length;
    if (old === 0) return super.resized(items, length, make);
    if (!interpolates || length < 2 || typeof items[0] !== "number") {
      return times(length, (i) => items[source(i, old, length)]);
    }
    return times(length, (i) => {
      const place = i * (old - 1) / (length - 1);
      const [from, to] = [items[Math.floor(place)], items[Math.ceil(place)]] as number[];
      return Math.round(from + (place % 1) * (to - from)) as T;
    });
  }
}

/** A valid input with each length multiplied, within the limits and `MOST_WEIGHT`, or nothing. */
export function resized(
  declaration: Declaration,
  args: Input,
  factor: number,
  resizing: Resizing,
): Input | undefined {
  const by = (amount: number): Input | undefined =>
    declaration.scaled(args, amount, new ResizingDraw(resizing), new Random("resized"));
  if (factor <= 2 || declaration.lengths.length === 0) return by(factor);
  // Nested lengths grow together, so doubling them shows which power of the factor the weight follows.
  // A short word weighs little more than an empty one, so for a large factor the doubling starts higher.
  const base = factor > 200 ? 16 : 1, weight = weightOf(base > 1 ? by(base) ?? args : args);
  const power = Math.max(1, Math.round(Math.log2(weightOf(by(2 * base)) / weight)));
  return by(Math.min(factor, base * (MOST_WEIGHT / weight) ** (1 / power)));
}

/** The longest thing in an input or, where nothing has a length, its largest number. */
export function extentOf({ lengths }: Declaration, args: Input): number {
  const measured = lengths.length > 0 ? lengths.flatMap(({ measure }) => measure(args)) : args;
  return measured.reduce((most: number, value) => Math.max(most, Number(value) || 0), 1);
}
