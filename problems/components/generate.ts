/** Many random tracks join everything, by short routes. Here routes are long, and each track counts. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { table, times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import {
  chain,
  disguised,
  shuffledPath,
  simpleEdges,
  treeEdges,
} from "@shared/authoring/inputs/random_graphs.ts";
import { problem } from "./problem.ts";

/** A tree that has lost some tracks, and gained some short cuts. */
function woodland(random: Random, n: number): unknown[] {
  const loss = random.pick([0, 2 / n, 0.2]);
  const kept = treeEdges(random, n).filter((_, i) => i === 0 || !random.chance(loss));
  const added = times(
    random.pick([0, 1, n >> 2]),
    () => [random.int(0, n - 1), random.int(0, n - 1)],
  );
  return [n, disguised(random, n, simpleEdges([...kept, ...added]))];
}

/** The nodes that go with `n` edges: 2,000 at the limit of 5,000. */
const nodesFor = (n: number): number => Math.max(2, Math.ceil(0.4 * n));

export const generator = generatorFor(problem, {
  families: { woodland: (random, size) => woodland(random, random.scaled(size, 3, 500)) },
  extremes: {
    "crowd-then-path": () => {
      const crowd = simpleEdges(table(100, 100, (a, b) => [a, b]).flat()).slice(0, 3100);
      return [2000, [...crowd, ...chain(2000).slice(99)]];
    },
  },
  traps: { rounds: 6, families: { large: (random) => woodland(random, 2000) } },
  hard: {
    "falling-path": (_, n) => [nodesFor(n), chain(nodesFor(n)).reverse()],
    // Many groups, for a method that looks at the whole graph once for each.
    pairs: (_, n) => [nodesFor(n), times(nodesFor(n) >> 1, (i) => [2 * i, 2 * i + 1])],
    "shuffled-path": (random, n) => shuffledPath(random, nodesFor(n)),
  },
});
