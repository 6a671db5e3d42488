/** Grows the inputs that have the largest answers, since those overflow a type or outlast a cap. */
import type { Input } from "@shared/authoring/contract.ts";
import { times } from "@shared/authoring/lists.ts";
import { padded } from "@shared/authoring/inputs/sequences.ts";
import { atAnEnd } from "@shared/authoring/inputs/values.ts";
import type { Builder, Round, Sampler } from "./round.ts";

/** Inputs compete with a main list of the first length, and the winners are tried at the second. */
const EXTENT = 24, GROWN = 2000;

/** The largest magnitude among the numbers in an answer. */
export function largestIn(answer: string = ""): number {
  return (answer.match(/\d+/g) ?? []).reduce((most, digits) => Math.max(most, Number(digits)), 0);
}

/** The kinds compete apart, since the largest values would always win. */
const KINDS: ((sampler: Sampler) => Builder)[] = [
  (sampler) => sampler.structure(),
  (sampler) => sampler.structure({ palette: atAnEnd(sampler.random) }),
  // For a class, this makes one call again and again.
  (sampler) => sampler.structure({ pattern: padded, palette: atAnEnd(sampler.random) }),
];

export async function overflow({ fuzzer, sampler }: Round): Promise<void> {
  const { declaration, share } = sampler, { oracle } = fuzzer.context;
  if (declaration.lengths.length === 0 || !oracle.knows) return;
  const winners: Builder[] = [];
  for (const kind of KINDS) {
    const builders = new Map<Input, Builder>();
    for (const at of times(Math.ceil(80 * share), () => kind(sampler))) {
      const args = at(EXTENT);
      if (args) builders.set(args, at);
    }
    const sizes = (await oracle.answers([...builders.keys()])).map(largestIn);
    // Inputs with equal answers are mostly alike, so each answer counts once.
    const bySize = new Map([...builders.values()].map((at, i) => [sizes[i], at]));
    const largest = [...bySize].filter(([size]) => size > 1).sort(([a], [b]) => b - a);
    winners.push(...largest.slice(0, share < 1 ? 1 : 2).map(([, at]) => at));
  }
  await fuzzer.test(winners.values().map((at) => at(GROWN)));
}
