import { times } from "@shared/authoring/lists.ts";
import { bool, defineProblem, int, list, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 2000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "no-cycle",
    title: "Whether a directed graph has no cycle",
    entry: "solve",
    input: { n, edges: list(list(int(0, n.minus(1)), 2), [0, 5000], { distinct: true }) },
    output: bool(),
  }),
  examples: [[2, [[1, 0]]], [2, [[1, 0], [0, 1]]]],
  right: [(n: number, edges: number[][]) => {
    const next = Array.from({ length: n }, (): number[] => []), state = Array(n).fill(0);
    for (const [a, b] of edges) next[a].push(b);
    const ok = (v: number): boolean => {
      if (state[v] > 0) return state[v] === 2;
      state[v] = 1;
      if (!next[v].every(ok)) return false;
      state[v] = 2;
      return true;
    };
    return next.every((_, v) => ok(v));
  }, (n: number, edges: number[][]) => {
    const next = Array.from({ length: n }, (): number[] => []), waits = Array(n).fill(0);
    for (const [a, b] of edges) next[a].push(b), waits[b]++;
    const free = [...next.keys()].filter((v) => waits[v] === 0);
    for (const v of free) for (const w of next[v]) if (--waits[w] === 0) free.push(w);
    return free.length === n;
  }],
  wrong: {
    "forgets finished nodes": {
      solution: (n: number, edges: number[][]) => {
        const next = Array.from({ length: n }, (): number[] => []), state = Array(n).fill(0);
        for (const [a, b] of edges) next[a].push(b);
        const ok = (v: number): boolean => {
          if (state[v] > 0) return state[v] === 2;
          state[v] = 1;
          if (!next[v].every(ok)) return false;
          state[v] = 0;
          return true;
        };
        return next.every((_, v) => ok(v));
      },
      witness: () => [100, times(196, (i) => [i >> 1, (i >> 1) + 1 + i % 2])],
    },
    "gives up on long cycles": {
      solution: (n: number, edges: number[][]) => {
        const next = Array.from({ length: n }, (): number[] => []), state = Array(n).fill(0);
        for (const [a, b] of edges) next[a].push(b);
        const ok = (v: number, depth = 0): boolean => {
          if (depth > 800) return true;
          if (state[v] > 0) return state[v] === 2;
          state[v] = 1;
          if (!next[v].every((w) => ok(w, depth + 1))) return false;
          state[v] = 2;
          return true;
        };
        return next.every((_, v) => ok(v));
      },
      witness: () => [900, times(900, (i) => [i, (i + 1) % 900])],
    },
  },
};
