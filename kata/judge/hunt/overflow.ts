/** Grows the inputs that have the largest answers, since those overflow a type or outlast a cap. */
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import type { InputShape } from "@shared/authoring/inputs/draw.ts";
import { padded } from "@shared/authoring/inputs/sequences.ts";
import { atAnEnd } from "@shared/authoring/inputs/values.ts";
import { answered } from "../trials.ts";
import type { Builder, Round } from "./round.ts";

/** Inputs compete with a main list of the first length, and the winners are tried at the second. */
const EXTENT = 24, GROWN = 2000;

/** The largest magnitude among the numbers in an answer. */
export function largestIn(answer: string = ""): number {
  return (answer.match(/\d+/g) ?? []).reduce((most, digits) => Math.max(most, Number(digits)), 0);
}

/** The kinds compete apart, since the largest values would always win. */
const KINDS: ((random: Random) => InputShape)[] = [
  () => ({}),
  (random) => ({ palette: atAnEnd(random) }),
  // For a class, this makes one call again and again.
  (random) => ({ pattern: padded, palette: atAnEnd(random) }),
];

export async function overflow({ fuzzer, sampler }: Round): Promise<void> {
  const { declaration, share, random } = sampler, { oracle } = fuzzer.context;
  if (declaration.lengths.length === 0 || !oracle.knows) return;
  const winners: Builder[] = [];
  for (const [kind, shapeOf] of KINDS.entries()) {
    const entries = times(Math.ceil(80 * share), (i) => {
      const at = sampler.cachedStructure(`${kind}-${i}`, shapeOf(random));
      return { at, probe: at(EXTENT) };
    });
    await answered(oracle, entries.flatMap(({ probe }) => probe ?? []));
    // Inputs with equal answers are mostly alike, so each answer counts once.
    const bySize = new Map(entries.map(({ at, probe }) => [largestIn(probe?.expected), at]));
    const largest = [...bySize].filter(([size]) => size > 1).sort(([a], [b]) => b - a);
    winners.push(...largest.slice(0, share < 1 ? 1 : 2).map(([, at]) => at));
  }
  await fuzzer.test(winners.values().map((at) => at(GROWN)));
}
