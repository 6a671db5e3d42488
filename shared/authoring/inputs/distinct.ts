/** A reversed [0, 0] looks like the list itself, so a counterexample is clearer with [1, 2]. */
import type { Input } from "../contract.ts";
import type { Declaration } from "../declaration/declaration.ts";
import { mapNumbers } from "../lists.ts";

/** An input with more numbers than this is not read one by one. */
const MOST_NUMBERS = 30;

/**
 * If numbers repeat in the lists and trees of an input: valid versions with 1, 2, 3 and so on in
 * their place, first as they are read, and then by size.
 */
export function withDistinctValues(declaration: Declaration, args: Input): Input[] {
  const parts = declaration.view.toParts(args);
  const numbers = parts.filter(Array.isArray).flat(3).filter((leaf) => typeof leaf === "number");
  if (numbers.length > MOST_NUMBERS || new Set(numbers).size === numbers.length) return [];
  const places = [...numbers.keys()], bySize = places.toSorted((i, j) => numbers[i] - numbers[j]);
  return [places, places.map((i) => bySize.indexOf(i))].map((ranks) => {
    let used = 0;
    const next = (): number => ranks[used++] + 1;
    return declaration.view.toArgs(
      parts.map((part) => Array.isArray(part) ? mapNumbers(part, next) : part),
    );
  }).filter((other) => !declaration.breach(other));
}
