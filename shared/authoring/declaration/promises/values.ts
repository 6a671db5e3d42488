/** Promises about which values occur: in one argument, in another, or as the answer. */
import { asOutput, type Output, type Typed } from "../output.ts";
import type { Random } from "../../random.ts";
import { mapLeaves } from "../../lists.ts";
import { type Node, only } from "../node.ts";
import { compare } from "../ordering.ts";

/** A promise that holds for exactly those values that `mend` leaves as they are. */
export function mendedBy<T>(node: Node<T>, wanted: string, mend: (value: T) => T): Node<T> {
  return only(node, wanted, (value) => compare(mend(value), value) === 0, mend);
}

/** The letters of a string, the values of a tree's nodes, or the items of nested lists. */
export function valuesIn(whole: unknown): unknown[] {
  if (typeof whole === "string") return [...whole];
  return [whole].flat(9).filter((value) => value !== null);
}

/** The same shape, with `change` applied to each value that `valuesIn` gives. */
function mapValues<T>(whole: T, change: (value: unknown) => unknown): T {
  if (typeof whole === "string") return [...whole].map(change).join("") as T;
  return mapLeaves(whole, (leaf) => leaf === null ? null : change(leaf));
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** `wanted`, with each value that `pool` lacks replaced by one that it has, and a new one if it can. */
export function among<T>(wanted: T, pool: unknown, random?: Random): T {
  const values = valuesIn(pool), known = new Set(values);
  const unused = [...Array.isArray(wanted) ? known.difference(new Set(wanted)) : []];
  const spare = random?.shuffled(unused) ?? [];
  const kept = (value: unknown): unknown =>
    known.has(value) ? value : spare.pop() ?? (random && known.size ? random.pick(values) : null);
  return typeof pool === "string" ? mapValues(wanted, kept) : mapValues([wanted], kept)[0];
}

/** The items that `others` lacks. */
export function without<T>(items: T[], others: unknown[]): T[] {
  const taken = new Set(others.map(String));
  return items.filter((item) => !taken.has(String(item)));
}

/** From `least` to `most` of its values are among `values`. Any more become `other`. */
export function occurring<T>(
  node: Node<T>,
  values: (string | number)[],
  [least, most]: [number, number],
  other?: string | number,
): Node<T> {
  const isCounted = (value: unknown): boolean => values.includes(value as string);
  const countIn = (whole: T): number => valuesIn(whole).filter(isCounted).length;
  const upTo = most === Infinity ? " or more" : most > least ? ` to ${most}` : "";
  return only(
    node,
    `${least}${upTo} of ${JSON.stringify(values).slice(0, 40)}`,
    (whole) => countIn(whole) >= least && countIn(whole) <= most,
    (whole) => {
      const all = valuesIn(whole), count = countIn(whole), lacks = count < least;
      const [changes, places] = lacks ? [least - count, all.length - count] : [count - most, count];
      // The changes are spread evenly, from a place that the values themselves choose.
      const start = [...all.slice(0, 50).join()];
      let place = start.reduce((sum, one) => sum * 3 % 997 + one.charCodeAt(0), 0);
      const share = (): number => Math.floor(place * changes / places);
      return mapValues(whole, (value) => {
        if (isCounted(value) === lacks) return value;
        const before = share();
        place++;
        return share() === before ? value : lacks ? values[place % values.length] : other ?? value;
      });
    },
  );
}

function isPrime(number: number): boolean {
  for (let divisor = 2; divisor * divisor <= number; divisor++) {
    if (number % divisor === 0) return false;
  }
  return number > 1;
}

export function prime(number: Node<number>): Node<number> {
  return only(number, "a prime", isPrime, (value) => {
    while (value > 2 && !isPrime(value)) value--;
    return Math.max(2, value);
  });
}

export function powerOfTwo(number: Node<number>): Node<number> {
  const below = (value: number): number => 2 ** (Math.max(1, value).toString(2).length - 1);
  return mendedBy(number, "a power of two", below);
}

/** An output whose numbers the statement keeps in a range. An input that leads out of it is not tried. */
export function answerWithin<T>(output: Typed<T>, low: number, high: number): Output<T> {
  return {
    ...asOutput(output),
    isPromised: (answer) =>
      (valuesIn(answer) as number[]).every((one) => one >= low && one <= high),
  };
}

/** An output with several right answers, of which only the expected one is known. */
export function anyOfSeveral<T>(output: Typed<T>): Output<T> {
  return { ...asOutput(output), hasUnknownAnswers: true };
}
