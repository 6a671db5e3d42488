import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, size, tuple } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 100), node = int(1, n);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "delay",
    title: "The time for a signal to reach every node, or -1",
    entry: "solve",
    input: { n, edges: list(tuple(node, node, int(0, 100)), [1, 6000]), from: node },
    output: int(),
  }),
  examples: [[3, [[1, 2, 1], [2, 3, 1]], 1]],
  right: [(n: number, edges: number[][], from: number) => {
    const time = Array(n + 1).fill(Infinity).with(0, 0).with(from, 0);
    for (let pass = 0; pass < n; pass++) {
      for (const [a, b, wait] of edges) time[b] = Math.min(time[b], time[a] + wait);
    }
    const last = Math.max(...time);
    return last === Infinity ? -1 : last;
  }],
  wrong: {
    "half of the passes": {
      solution: (n: number, edges: number[][], from: number) => {
        const time = Array(n + 1).fill(Infinity).with(0, 0).with(from, 0);
        for (let pass = 0; pass < n / 2 + 10; pass++) {
          for (const [a, b, wait] of edges) time[b] = Math.min(time[b], time[a] + wait);
        }
        const last = Math.max(...time);
        return last === Infinity ? -1 : last;
      },
      witness: () => [40, times(39, (i) => [39 - i, 40 - i, 1]), 1],
    },
    "too small an infinity": {
      solution: (n: number, edges: number[][], from: number) => {
        const time = Array(n + 1).fill(6001).with(0, 0).with(from, 0);
        for (let pass = 0; pass < n; pass++) {
          for (const [a, b, wait] of edges) time[b] = Math.min(time[b], time[a] + wait);
        }
        const last = Math.max(...time);
        return last === 6001 ? -1 : last;
      },
      witness: () => [100, times(99, (i) => [i + 1, i + 2, 100]), 1],
    },
  },
};
