/**
 * Classic patterns for a list. A pattern is made of ranks (0, 1, 2 and so on), which `values.ts`
 * turns into numbers or letters, so one pattern serves every kind of item.
 */
import { startingAt, times } from "../lists.ts";
import type { Random } from "../random.ts";

/**
 * Two sources of random choices. `plan` is asked the same questions at every length, so one seed
 * gives the same structure at any size. `noise` is for choices that are made once an item.
 */
export interface Choices {
  plan: Random;
  noise: Random;
}

export type Pattern = (length: number, choices: Choices) => number[];

export const highest = (ranks: number[]): number => ranks.reduce((a, b) => a > b ? a : b, 0);

/** A share of a length: mostly a half, or next to one end. */
export function share(length: number, plan: Random): number {
  return Math.round(length * plan.pick([0.5, 0.5, 0.1, 0.9, plan.fraction(), plan.fraction()]));
}

export const uniform: Pattern = (length, { plan, noise }) => {
  const top = plan.pick([1, 1, 2, 2, 3, 4, 6, 9, 15, length >> 1, length, 2 * length, 9 * length]);
  return times(length, () => noise.int(0, top));
};

/** Mostly 0. The odds are drawn anew for each list, so that counts vary among lists. */
const skewed: Pattern = (length, { plan, noise }) => {
  const top = plan.pick([1, 1, 2, 5]), odds = plan.pick([0.05, 0.15, 0.3, noise.fraction()]);
  return times(length, () => noise.chance(odds) ? noise.int(1, top) : 0);
};

export const constant = (length: number): number[] => times(length, () => 0);
export const rising = (length: number): number[] => times(length, (i) => i);
export const hill: Pattern = (length) =>
  times(length, (i) => Math.min(2 * i, 2 * (length - i) - 1));

/** Which of `old` items stands at each of `length` places, if one of them repeats to fill the gap. */
export function padding(old: number, length: number, plan: Random): (place: number) => number {
  const at = plan.int(0, old - 1);
  return (place) => place < at ? place : Math.max(at, old - (length - place));
}

/** A long list mostly has a dull answer, such as "no". A short one that is padded keeps its own. */
export const padded: Pattern = (length, choices) => {
  const short = sequence(choices.plan.int(3, 8), choices);
  const sourceOf = padding(short.length, length, choices.plan);
  return times(length, (i) => short[sourceOf(i)]);
};

const periodic: Pattern = (length, { plan }) => {
  const period = plan.pick([2, 2, 3, 3, 4, 5, 7]), top = plan.pick([1, 1, 2, 3, 9]);
  const unit = times(period, () => plan.int(0, top)).with(0, 0).with(-1, 1);
  return times(length, (i) => unit[i % period]);
};

/** Runs of equal ranks, with lengths from `runLength`. */
function runs(length: number, top: number, runLength: () => number): number[] {
  let rank = -1, left = 0;
  return times(length, () => {
    if (left-- === 0) [rank, left] = [(rank + 1) % (top + 1), runLength() - 1];
    return rank;
  });
}

/** Differs from its complement, yet has the same polynomial hash modulo a power of two. */
export const thueMorse: Pattern = (length) => {
  const ranks = [0];
  for (let i = 1; i < length; i++) ranks.push(ranks[i >> 1] ^ (i & 1));
  return ranks.slice(0, length);
};

/** Balanced brackets, where rank 2k opens a pair and 2k + 1 closes it. */
export const brackets: Pattern = (length, { plan, noise }) => {
  const kinds = plan.pick([1, 1, 2, 3]), opening = plan.pick([0.3, 0.5, 0.5, 0.7, 1]);
  const open: number[] = [];
  return times(length, (i) => {
    const opens = open.length === 0 || (open.length < length - i - 1 && noise.chance(opening));
    return opens ? open[open.push(2 * noise.int(0, kinds - 1)) - 1] : open.pop()! + 1;
  });
};

const SIMPLE: Pattern[] = [
  ...times(7, () => uniform),
  ...[skewed, skewed, rising, rising, rising, periodic, periodic, constant, constant, hill],
  (length, { noise }) => noise.shuffled(rising(length)),
  (length, { plan, noise }) => {
    const longest = plan.pick([2, 3, 5, 12, 1 + (length >> 1)]), isEven = plan.chance(0.3);
    return runs(length, plan.pick([1, 2, length]), () => isEven ? longest : noise.int(1, longest));
  },
  // A plateau, and then a ramp.
  ...times(2, (): Pattern => (length, { plan }) => {
    const flat = share(length, plan);
    return times(length, (i) => Math.max(0, i - flat));
  }),
  // A sawtooth.
  (length, { plan }) => {
    const tooth = plan.pick([3, 4, 26, Math.ceil(Math.sqrt(length)), Math.ceil(length / 2)]);
    return times(length, (i) => i % tooth);
  },
  // A zigzag that widens.
  (length) => times(length, (i) => (length >> 1) + (i % 2 === 0 ? i / 2 : -(i + 1) / 2)),
  // A random walk.
  (length, { plan, noise }) => {
    const stride = plan.pick([1, 1, 2, 5]), down = plan.pick([stride, stride, 1, 0]);
    let at = 0, lowest = 0;
    const walk = times(length, () => {
      lowest = Math.min(lowest, at += noise.int(-down, stride));
      return at;
    });
    return walk.map((step) => step - lowest);
  },
  // Words that overlap themselves in many ways: Thue-Morse, Fibonacci, and "abacaba".
  (length, choices) =>
    choices.plan.pick<Pattern>([
      thueMorse,
      () => times(length, (i) => 2 + Math.floor((i + 1) * PHI) - Math.floor((i + 2) * PHI)),
      () => times(length, (i) => 31 - Math.clz32((i + 1) & -(i + 1))),
    ])(length, choices),
];

const PHI = (1 + Math.sqrt(5)) / 2;

const COMPOUND: Pattern[] = [
  // One pattern after another, on the same ranks or on higher ones.
  ...times(4, (): Pattern => (length, choices) => {
    const first = sequence(share(length, choices.plan), choices, 0.2);
    const offset = choices.plan.pick([0, 0, 1, highest(first) + 1, highest(first) + 2]);
    return first.concat(sequence(length - first.length, choices, 0.2).map((rank) => rank + offset));
  }),
  // A palindrome, which makes a hill of a rising list.
  ...times(2, (): Pattern => (length, choices) => {
    const half = sequence(Math.ceil(length / 2), choices, 0.2);
    return times(length, (i) => half[Math.min(i, length - 1 - i)]);
  }),
  // A pattern repeated.
  (length, choices) => {
    const unit = sequence(Math.ceil(length / choices.plan.pick([2, 2, 3, 5])), choices, 0.2);
    return times(length, (i) => unit[i % unit.length]);
  },
  // Two patterns that take turns.
  (length, choices) => {
    const both = times(2, () => sequence(Math.ceil(length / 2), choices, 0));
    return times(length, (i) => both[i % 2][i >> 1]);
  },
  (length, choices) => startingAt(sequence(length, choices, 0.2), share(length, choices.plan)),
  (length, choices) => choices.noise.shuffled(sequence(length, choices, 0.6)),
  (length, choices) => sequence(length, choices, 0).sort((a, b) => a - b),
];

/** Turns the ranks upside down, now and then. */
export function maybeFlipped(ranks: number[], plan: Random): number[] {
  if (!plan.chance(0.4)) return ranks;
  const top = highest(ranks);
  return ranks.map((rank) => top - rank);
}

/** Any pattern. `compound` is the chance that it is built from others. */
export function sequence(length: number, choices: Choices, compound: number = 0.4): number[] {
  const { plan } = choices;
  return maybeFlipped(plan.pick(plan.chance(compound) ? COMPOUND : SIMPLE)(length, choices), plan);
}

/** Changes up to two ranks in place, since a near miss is often harder than the pattern itself. */
export function withDefects(ranks: number[], plan: Random): number[] {
  const last = ranks.length - 1, middle = last >> 1;
  const telling = [0, last, last, middle, Math.max(0, middle - 1)];
  const place = (): number => plan.pick([...telling, plan.int(0, last), plan.int(0, last)]);
  for (let left = plan.pick([0, 0, 0, 1, 1, 2]); left > 0 && last > 0; left--) {
    const at = place(), other = place(), old = ranks[at], copied = ranks[other];
    ranks[at] = plan.pick([copied, copied, old + 1, Math.abs(old - 1), highest(ranks) + 1]);
    if (plan.chance(0.2)) ranks[other] = old;
  }
  return ranks;
}

/** Two ranks an item. The second is the mirror image of the first, a multiple, or a span from it. */
export function relatedPairs(length: number, choices: Choices): number[] {
  const { plan } = choices, starts = sequence(length, choices), spans = sequence(length, choices);
  const top = highest(starts),
    stride = plan.int(1, 3),
    least = plan.int(0, 2),
    form = plan.int(0, 5);
  const second = (start: number, span: number): number =>
    form === 0 ? stride * (2 * top - start) : form === 1 ? 2 * start : stride * start + span;
  const ranks = starts.flatMap((start, i) => [stride * start, least + second(start, spans[i])]);
  return withDefects(ranks, plan);
}
