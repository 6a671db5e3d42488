import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(2, 2000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "pieces",
    title: "How many pieces a graph has",
    entry: "solve",
    input: {
      n,
      edges: list(list(int(0, n.minus(1)), 2, { distinct: true }), [1, 5000], { distinct: true }),
    },
    output: int(),
  }),
  examples: [[5, [[0, 1], [1, 2], [3, 4]]]],
  right: [(n: number, edges: number[][]) => {
    const up = Array.from({ length: n }, (_, v) => v);
    const find = (v: number): number => up[v] === v ? v : up[v] = find(up[v]);
    for (const [a, b] of edges) up[find(a)] = find(b);
    return up.filter((parent, v) => parent === v).length;
  }],
  wrong: {
    "an edge's ends joined into one key": {
      solution: (n: number, edges: number[][]) => {
        const up = Array.from({ length: n }, (_, v) => v);
        const find = (v: number): number => up[v] === v ? v : up[v] = find(up[v]);
        const seen = new Set<string>();
        for (const [a, b] of edges) {
          const key = `${Math.min(a, b)}${Math.max(a, b)}`;
          if (seen.has(key)) continue;
          seen.add(key);
          up[find(a)] = find(b);
        }
        return up.filter((parent, v) => parent === v).length;
      },
      witness: () => [113, [[1, 112], [11, 12]]],
    },
    "an edge's key in base 1000": {
      solution: (n: number, edges: number[][]) => {
        const up = Array.from({ length: n }, (_, v) => v);
        const find = (v: number): number => up[v] === v ? v : up[v] = find(up[v]);
        const seen = new Set<number>();
        for (const [a, b] of edges) {
          const key = Math.min(a, b) * 1000 + Math.max(a, b);
          if (seen.has(key)) continue;
          seen.add(key);
          up[find(a)] = find(b);
        }
        return up.filter((parent, v) => parent === v).length;
      },
      witness: () => [1003, [[0, 1002], [1, 2]]],
    },
  },
};
