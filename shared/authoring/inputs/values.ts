/** Turns ranks into values within a range. A letter's value is its place in the alphabet. */
import { times } from "../lists.ts";
import type { Random } from "../random.ts";
import { clamp } from "../declaration/node.ts";
import type { Choices } from "./sequences.ts";

/** For ranks from 0 to `top`. Lists that share a palette have values in common. */
export type Palette = (top: number, low: number, high: number) => (rank: number) => number;
type Source = (low: number, high: number) => number;

/** A range this small is a set of choices, such as land and water, or the methods of a class. */
export const FEW_OPTIONS = 6;
const PRIMES = [2, 2, 2, 3, 3, 5, 5, 7, 11, 13, 17, 31, 97, 997, 9973, 46_337, 99_991];

/** Gives a magnitude either sign, as far as the range allows. */
function signed(magnitude: number, low: number, high: number, random: Random): number {
  return low < 0 && (high <= 0 || random.chance(0.4)) ? -magnitude : magnitude;
}

/** Each number of digits is as likely as any other. */
export function anyMagnitude(low: number, high: number, random: Random): number {
  const most = Math.max(-low, high) + 1;
  return signed(Math.floor(most ** random.fraction()), low, high, random);
}

export function nearZero(reach: number, low: number, high: number, random: Random): number {
  const centre = clamp(0, low, high);
  return random.int(Math.max(low, centre - reach), Math.min(high, centre + reach));
}

export function nearAnEnd(low: number, high: number, random: Random): number {
  return random.pick([low, low, low + 1, 0, 1, -1, Math.round(high / 2), high - 1, high, high]);
}

/** A power, a square, a product of primes or a pattern of digits, or a neighbour of one. */
export function notable(low: number, high: number, random: Random): number {
  const most = Math.max(-low, high, 1);
  const about = random.chance(0.3) ? most : Math.abs(anyMagnitude(low, high, random));
  const digits = String(about), half = digits.slice(0, digits.length >> 1);
  const fewDigits = ["01", "09", "19", digits[0] + "0", half + "9"];
  const power = (base: number): number =>
    base ** Math.floor(Math.log(about + 1) / Math.log(base) + 1e-9);
  const magnitude = random.pick<() => number>([
    () => power(2),
    () => power(random.pick([2, 3, 4, 5, 7, 10, 10])),
    () => Math.floor(Math.sqrt(about)) ** 2,
    () => {
      let product = 1;
      for (const prime of times(30, () => random.pick(PRIMES))) {
        if (product * prime <= about) product *= prime;
      }
      return product;
    },
    () => Number(digits.slice(0, digits.length - half.length) + [...half].reverse().join("")),
    () => Number(random.word(digits.length, random.pick(fewDigits))),
  ])();
  return signed(magnitude + random.pick([0, 0, 0, 0, 1, -1]), low, high, random);
}

/** Where the values start: near 0, a step past it, centred on it, at an end, or at a share of the range. */
type Anchor = "zero" | "step" | "centre" | "low" | "high" | number;

/** Evenly spaced values. Where the ranks outnumber the range, neighbours share a value. */
export function spaced(stride: number, anchor: Anchor): Palette {
  return (top, low, high) => {
    const step = Math.min(stride, Math.floor((high - low) / Math.max(1, top)));
    if (step === 0) return (rank) => low + Math.floor(rank * (high - low + 1) / (top + 1));
    const wanted = typeof anchor === "number"
      ? Math.round(low + anchor * (high - low))
      : { zero: 0, step, centre: -step * (top >> 1), low, high }[anchor];
    const start = clamp(wanted, low, high - top * step);
    return (rank) => start + rank * step;
  };
}

export const fromZero = spaced(1, "zero");

export function anyAnchor(plan: Random): Anchor {
  const others: Anchor[] = ["centre", "low", "high", plan.fraction()];
  return plan.pick(plan.chance(0.6) ? ["zero", "step"] : others);
}

/** Neighbouring values at the end of the range that lies furthest from 0, or at either if both do. */
export function atAnEnd(plan: Random): Palette {
  const prefersLow = plan.chance(0.3);
  return (_, low, high) => (rank) =>
    -low > 2 * high || (prefersLow && -2 * low > high)
      ? Math.min(high, low + rank)
      : Math.max(low, high - rank);
}

/** Each rank gets a value of its own from `source`, when it first needs one. */
function drawnFrom(source: Source): Palette {
  const values: number[] = [];
  return (_, low, high) => (rank) => {
    const known = values[rank] ??= clamp(source(low, high), low, high);
    return known >= low && known <= high ? known : clamp(source(low, high), low, high);
  };
}

/** For a few options: rank 0 is any of them, and the others follow in turn. */
export function rotating(shift: number): Palette {
  return (_, low, high) => (rank) => low + (rank + shift) % (high - low + 1);
}

/** Values that are one constant, or one, apart. They collide in a key that uses it as a base. */
export function around(constant: number, { plan, noise }: Choices): Palette {
  const start = plan.pick([0, 0, 0, 1, -1, plan.int(0, 9)]);
  return drawnFrom((low, high) => {
    const value = start + constant * noise.pick([0, 0, 1, 1, 1, 2]) +
      noise.pick([0, 0, 0, 1, 1, -1]);
    return value >= low && value <= high ? value : nearZero(1, low, high, noise);
  });
}

/** A number of any kind. Nearly half are small, so that they meet each other. */
export function anyNumber(low: number, high: number, random: Random): number {
  if (random.chance(0.45)) return nearZero(random.pick([2, 3, 5, 9, 20, 60]), low, high, random);
  if (random.chance(0.25)) return random.int(low, high);
  return random.pick([anyMagnitude, nearAnEnd, notable])(low, high, random);
}

export function anyPalette({ plan, noise }: Choices): Palette {
  const kind = plan.fraction(), reach = plan.pick([3, 6, 12, 12, 25, 60, 200]);
  const stride = plan.pick([2, 2, 3, 5, 10, 26, 2 ** plan.int(2, 31), Infinity, Infinity]);
  if (kind < 0.55) return spaced(kind < 0.42 ? 1 : stride, anyAnchor(plan));
  if (kind < 0.75) return drawnFrom((low, high) => nearZero(reach, low, high, noise));
  if (kind < 0.82) return drawnFrom((low, high) => noise.int(low, high));
  const source = kind < 0.88 ? anyMagnitude : kind < 0.94 ? nearAnEnd : notable;
  return drawnFrom((low, high) => source(low, high, noise));
}
