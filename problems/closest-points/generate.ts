import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import { problem } from "./problem.ts";

/** Points at different distances, closest first, of which half are wanted. */
function outwards(n: number, order: (points: number[][]) => number[][]): [number[][], number] {
  return [order(times(n, (i) => [i, -(i >> 1)])), Math.ceil(n / 2)];
}

export const generator = generatorFor(problem, {
  scale: { unit: "points", sizes: [1250, 2500, 5000, 10_000], cap: 10_000 },
  hard: {
    shuffled: (random, n) => outwards(n, (points) => random.shuffled(points)),
    "closest-first": (_, n) => outwards(n, (points) => points),
    "furthest-first": (_, n) => outwards(n, (points) => points.reverse()),
    "two-distances": (random, n) =>
      problem.args({
        points: times(n, (i) => random.shuffled([3, -4]).map((side) => side * (1 + i % 2))),
        k: Math.ceil(n / 2),
      }),
  },
});
