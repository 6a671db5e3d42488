import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { chain } from "@shared/authoring/inputs/random_graphs.ts";
import { problem } from "./problem.ts";

/** A path through all the nodes, after a triangle on its first three. */
function earlyCycle(random: Random, n: number): [number[][]] {
  const names = random.shuffled(times(n, (i) => i + 1));
  return [
    [[0, 2], ...chain(n)].map((edge) => edge.map((node) => names[node]).sort((a, b) => a - b)),
  ];
}

export const generator = generatorFor(problem, {
  hard: { "early-cycle": (random, n) => earlyCycle(random, Math.max(3, n)) },
});
