/** Every tiny input of a declaration, simplest first. */
import type { Input } from "../contract.ts";
import { Random } from "../random.ts";
import type { Declaration } from "../declaration/declaration.ts";
import { clamp, Draw } from "../declaration/node.ts";

/** Takes option `ranks[i]` at its i-th choice, and the simplest option after the last. */
class ScriptedDraw extends Draw {
  /** How many options each choice had. */
  readonly options: number[] = [];

  constructor(readonly ranks: number[]) {
    super();
  }

  /** 0, 1, -1, 2, -2 and so on, as far as the range has them. */
  override number(_: object, low: number, high: number): number {
    const rank = this.#next(high - low + 1), simplest = clamp(0, low, high);
    const both = Math.min(high - simplest, simplest - low);
    if (rank <= 2 * both) return simplest + (rank % 2 === 1 ? (rank + 1) / 2 : -rank / 2);
    return simplest + (high - simplest > both ? rank - both : both - rank);
  }

  override length(low: number, high: number): number {
    return low + this.#next(high - low + 1);
  }

  #next(options: number): number {
    return this.ranks[this.options.push(options) - 1] ?? 0;
  }
}

/** A choice this far in is left at its simplest, so that a large least size stays cheap. */
const MOST_CHOICES = 40;

/** In order of the sum of their ranks. It gives up after `tries`, valid or not. */
export function* enumerate(declaration: Declaration, tries: number): IterableIterator<Input> {
  const queue: number[][] = [[]], seen = new Set<string>(), random = new Random("tiny");
  for (const ranks of queue) {
    const draw = new ScriptedDraw(ranks), args = declaration.make(draw, random);
    if (args && seen.size < seen.add(JSON.stringify(args)).size) yield args;
    // Raising only the last raised choice, or a later one, reaches each script exactly once.
    const end = Math.min(draw.options.length, MOST_CHOICES);
    for (let at = Math.max(0, ranks.length - 1); at < end && queue.length < tries; at++) {
      const rank = (ranks[at] ?? 0) + 1, raised = ranks.slice(0, at);
      while (raised.length < at) raised.push(0);
      if (rank < draw.options[at]) queue.push([...raised, rank]);
    }
  }
}
