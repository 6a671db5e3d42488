/** Random hoses hardly ever make a tree. These do, or are one hose away from it. */
import { generatorFor } from "@shared/authoring/derived.ts";
import { times } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import {
  chain,
  disguised,
  shuffledPath,
  simpleEdges,
  treeEdges,
} from "@shared/authoring/inputs/random_graphs.ts";
import { problem } from "./problem.ts";

function nearTree(random: Random, n: number): unknown[] {
  const edges = treeEdges(random, n);
  if (random.chance(0.4)) edges.splice(random.int(0, n - 2), 1);
  if (random.chance(edges.length < n - 1 ? 0.8 : 0.3)) {
    edges.push([random.int(0, n - 1), random.int(0, n - 1)]);
  }
  const turned = simpleEdges(edges).map((hose) => random.shuffled(hose));
  return [n, random.chance(0.8) ? disguised(random, n, turned) : turned];
}

/** The nodes that go with `n` edges: 2,000 at the limit of 5,000. */
const nodesFor = (n: number): number => Math.max(2, Math.ceil(0.4 * n));

export const generator = generatorFor(problem, {
  families: { "near-tree": (random, size) => nearTree(random, random.scaled(size, 3, 500)) },
  extremes: {
    star: () => [2000, times(1999, (i) => [i, 1999])],
    ring: () => [2000, [...chain(2000), [1999, 0]]],
    crowded: () => [2000, [...chain(2000), ...times(3001, (i) => [i >> 1, (i >> 1) + 2 + i % 2])]],
    // These have as many hoses as a tree.
    "ring-and-one-alone": () => [2000, [...chain(1999), [1998, 0]]],
    "ring-and-a-pair": () => [2000, [...chain(1998), [1997, 0], [1998, 1999]]],
    "path-and-a-triangle": () => [2000, [...chain(2000).toSpliced(1996, 1), [1999, 1997]]],
  },
  traps: { rounds: 10, families: { large: (random) => nearTree(random, 2000) } },
  hard: {
    "shuffled-path": (random, n) => shuffledPath(random, nodesFor(n)),
  },
});
