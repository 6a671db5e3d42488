import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 100_000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "union-chain",
    title: "The first edge that closes a cycle, or -1",
    entry: "solve",
    input: { n, edges: list(list(int(0, n.minus(1)), 2), [1, 100_000]) },
    output: int(),
  }),
  examples: [[3, [[0, 1], [1, 2], [0, 2]]]],
  right: [(n: number, edges: number[][]) => {
    const up = Array.from({ length: n }, (_, v) => v);
    const find = (v: number) => {
      while (up[v] !== v) v = up[v] = up[up[v]];
      return v;
    };
    return edges.findIndex(([a, b]) => {
      const x = find(a), y = find(b);
      up[x] = y;
      return x === y;
    });
  }],
  wrong: {
    "no path compression": {
      solution: (n: number, edges: number[][]) => {
        const up = Array.from({ length: n }, (_, v) => v);
        const find = (v: number) => {
          while (up[v] !== v) v = up[v];
          return v;
        };
        return edges.findIndex(([a, b]) => {
          const x = find(a), y = find(b);
          up[x] = y;
          return x === y;
        });
      },
      witness: () => [100_000, times(99_999, (i) => [0, i + 1])],
    },
  },
};
