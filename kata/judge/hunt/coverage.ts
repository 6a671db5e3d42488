/** Code that is still unreached may wait for one more of the solution's constants in the right place. */
import type { Input } from "@shared/authoring/contract.ts";
import { SMALL } from "./fuzzer.ts";
import { signedConstants } from "./near_constants.ts";
import type { Round } from "./round.ts";

const MOST_PARENTS = 12;

/** The value with one of its first few numbers replaced, in each possible way. */
function* withNumber(value: unknown, number: number): Iterable<unknown> {
  if (typeof value === "number") yield number;
  if (!Array.isArray(value)) return;
  for (const [i, item] of value.slice(0, 4).entries()) {
    for (const changed of withNumber(item, number)) yield value.with(i, changed);
  }
}

/** Puts each constant into the newest inputs that took a new path through the solution. */
export async function coverage(round: Round): Promise<void> {
  const { fuzzer, sampler: { declaration } } = round, done = new Set<Input>();
  const numbers = signedConstants(round);
  while (fuzzer.unreached().length > 0 && done.size < MOST_PARENTS) {
    const parent = fuzzer.corpus.filter(({ weight }) => weight <= SMALL).slice(-4)
      .findLast(({ args }) => !done.has(args))?.args;
    if (!parent) return;
    done.add(parent);
    const changed = numbers.flatMap((number) => [...withNumber(parent, number)].slice(0, 8));
    await fuzzer.count((changed as Input[]).filter((args) => !declaration.breach(args)));
  }
}
