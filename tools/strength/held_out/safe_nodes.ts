import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 10_000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "safe-nodes",
    title: "The nodes from which every walk ends",
    entry: "solve",
    input: { n, edges: list(list(int(0, n.minus(1)), 2), [0, 40_000], { distinct: true }) },
    output: list(int()),
  }),
  examples: [[4, [[0, 1], [1, 0], [1, 2], [3, 2]]], [2, [[0, 1]]]],
  right: [(n: number, edges: number[][]) => {
    const back = Array.from({ length: n }, (): number[] => []), out = Array(n).fill(0);
    for (const [a, b] of edges) {
      back[b].push(a);
      out[a]++;
    }
    const q = [...out.keys()].filter((i) => !out[i]);
    for (const at of q) for (const from of back[at]) if (!--out[from]) q.push(from);
    return q.sort((x, y) => x - y);
  }, (n: number, edges: number[][]) => {
    const near = Array.from({ length: n }, (): number[] => []);
    for (const [a, b] of edges) near[a].push(b);
    const state = Array(n).fill(0), next = Array(n).fill(0);
    return [...state.keys()].filter((first) => {
      const path = state[first] ? [] : [first];
      while (path.length) {
        const at = path.at(-1)!, to = near[at][next[at]++];
        state[at] = to === undefined ? 2 : 1;
        if (to === undefined) path.pop();
        else if (state[to] === 1) break;
        else if (!state[to]) path.push(to);
      }
      return state[first] === 2;
    });
  }],
  wrong: {
    "ignores an edge from a node to itself": {
      solution: (n: number, edges: number[][]) => {
        const back = Array.from({ length: n }, (): number[] => []), out = Array(n).fill(0);
        for (const [a, b] of edges) {
          if (a === b) continue;
          back[b].push(a);
          out[a]++;
        }
        const q = [...out.keys()].filter((i) => !out[i]);
        for (const at of q) for (const from of back[at]) if (!--out[from]) q.push(from);
        return q.sort((x, y) => x - y);
      },
      witness: () => [1, [[0, 0]]],
    },
    "sly: remembers only the unsafe nodes": {
      solution: (n: number, edges: number[][]) => {
        const near = Array.from({ length: n }, (): number[] => []);
        for (const [a, b] of edges) near[a].push(b);
        const bad = Array(n).fill(false);
        const go = (at: number): boolean => {
          if (bad[at]) return false;
          bad[at] = true;
          for (const to of near[at]) if (!go(to)) return false;
          bad[at] = false;
          return true;
        };
        return [...bad.keys()].filter(go);
      },
      witness: () => [60, times(116, (i) => [i >> 1, (i >> 1) + 1 + i % 2])],
    },
    "sly: sweeps both ways at most 100 times": {
      solution: (n: number, edges: number[][]) => {
        const near = Array.from({ length: n }, (): number[] => []);
        for (const [a, b] of edges) near[a].push(b);
        const safe = Array(n).fill(false);
        for (let round = 0; round < 100; round++) {
          for (let i = 0; i < n; i++) {
            const at = round % 2 ? n - 1 - i : i;
            safe[at] ||= near[at].every((to) => safe[to]);
          }
        }
        return [...safe.keys()].filter((i) => safe[i]);
      },
      witness: () => [1001, times(1000, (i) => [i * 500 % 1001, (i + 1) * 500 % 1001])],
    },
  },
};
