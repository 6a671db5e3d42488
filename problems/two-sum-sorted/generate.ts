import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** The pair, -3 and 5, has this share of the others before it. No two of those add up to 2. */
function hidden(random: Random, n: number, share: number): unknown[] {
  const before = Math.floor((n - 2) * share);
  const low = times(before, () => -4 * random.int(1, 250)),
    high = times(n - 2 - before, () => 4 * random.int(2, 250));
  return problem.args({ numbers: [...low, -3, 5, ...high].sort((a, b) => a - b), target: 2 });
}

/** Of any two values that add up to the target, only one is used, but for the pair itself. */
function crowded(random: Random, n: number): unknown[] {
  const target = random.int(-500, 500), first = random.int(-500, 500), second = target - first;
  const kept = new Set([first, second]), numbers = [first, second], reach = random.pick([n, 1000]);
  while (numbers.length < n) {
    const number = Math.max(-1000, Math.min(1000, (target >> 1) + random.int(-reach, reach)));
    if (2 * number === target || kept.has(target - number)) continue;
    kept.add(number);
    numbers.push(number);
  }
  return problem.args({ numbers: numbers.sort((a, b) => a - b), target });
}

export const generator: Generator = {
  ...generatorFor(problem, {
    families: { crowded: (random, size) => crowded(random, random.scaled(size, 2, 2000)) },
  }),
  extremes: {
    "pair-first": (random) => hidden(random, 30_000, 0),
    crowded: (random) => crowded(random, 30_000),
  },
  hard: {
    "pair-in-the-middle": (random, n) => hidden(random, n, 0.5),
    "pair-last": (random, n) => hidden(random, n, 1),
  },
};
