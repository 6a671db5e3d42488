import { generatorFor } from "@shared/authoring/derived.ts";
import { product, times } from "@shared/authoring/lists.ts";
import {
  chain,
  disguised,
  simpleEdges,
  treeEdges,
} from "@shared/authoring/inputs/random_graphs.ts";
import { problem } from "./problem.ts";

function network(stops: number, rides: number[][]): unknown[] {
  const rows = times(stops, (): number[] => []);
  for (const [a, b] of rides) {
    rows[a].push(b + 1);
    rows[b].push(a + 1);
  }
  return [rows];
}

export const generator = generatorFor(problem, {
  families: {
    // Long ways round, and neighbours in no order.
    sparse: (random, size) => {
      const stops = random.scaled(size, 3, 100), any = (): number => random.int(0, stops - 1);
      const rides = simpleEdges([
        ...treeEdges(random, stops),
        ...times(random.int(0, 4), () => [any(), any()]),
      ]);
      return network(stops, disguised(random, stops, rides));
    },
  },
  hard: {
    line: (_, n) => network(n, chain(n)),
    "all-joined": (_, n) => network(n, simpleEdges([...product(times(n, (i) => i), 2)])),
  },
  keep: ["random", "many-short"],
});
