import { times } from "@shared/authoring/lists.ts";
import { bool, defineProblem, int, list, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(2, 2000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "two-camps",
    title: "Whether people can be split so that no pair shares a camp",
    entry: "solve",
    input: { n, pairs: list(list(int(0, n.minus(1)), 2, { distinct: true }), [0, 10_000]) },
    output: bool(),
  }),
  examples: [[3, [[0, 1], [1, 2]]], [4, [[0, 1], [2, 3]]]],
  right: [
    (n: number, pairs: number[][]) => {
      const near = Array.from({ length: n }, (): number[] => []), depth = Array(n).fill(-1);
      for (const [a, b] of pairs) {
        near[a].push(b);
        near[b].push(a);
      }
      for (let first = 0; first < n; first++) {
        if (depth[first] >= 0) continue;
        const queue = [first];
        depth[first] = 0;
        for (const at of queue) {
          for (const to of near[at]) {
            if (depth[to] === depth[at]) return false;
            if (depth[to] < 0) {
              depth[to] = depth[at] + 1;
              queue.push(to);
            }
          }
        }
      }
      return true;
    },
    (n: number, pairs: number[][]) => {
      const up = Array.from({ length: 2 * n }, (_, i) => i);
      const find = (i: number): number => up[i] === i ? i : up[i] = find(up[i]);
      for (const [a, b] of pairs) {
        up[find(a)] = find(b + n);
        up[find(b)] = find(a + n);
      }
      return pairs.every(([a, b]) => find(a) !== find(b));
    },
  ],
  wrong: {
    "searches only from the first pair": {
      solution: (n: number, pairs: number[][]) => {
        const near = Array.from({ length: n }, (): number[] => []), depth = Array(n).fill(-1);
        for (const [a, b] of pairs) {
          near[a].push(b);
          near[b].push(a);
        }
        for (let first = 0; first < n; first++) {
          if (first !== pairs[0]?.[0]) continue;
          const queue = [first];
          depth[first] = 0;
          for (const at of queue) {
            for (const to of near[at]) {
              if (depth[to] === depth[at]) return false;
              if (depth[to] < 0) {
                depth[to] = depth[at] + 1;
                queue.push(to);
              }
            }
          }
        }
        return true;
      },
      witness: () => [5, [[0, 1], [2, 3], [3, 4], [2, 4]]],
    },
    "looks only for short odd cycles": {
      solution: (n: number, pairs: number[][]) => {
        const near = Array.from({ length: n }, (): number[] => []), depth = Array(n).fill(-1);
        for (const [a, b] of pairs) {
          near[a].push(b);
          near[b].push(a);
        }
        for (let first = 0; first < n; first++) {
          if (depth[first] >= 0) continue;
          const queue = [first];
          depth[first] = 0;
          for (const at of queue) {
            for (const to of near[at]) {
              if (depth[to] === depth[at] && depth[at] < 100) return false;
              if (depth[to] < 0) {
                depth[to] = depth[at] + 1;
                queue.push(to);
              }
            }
          }
        }
        return true;
      },
      witness: () => [301, times(301, (i) => [i, (i + 1) % 301])],
    },
    "compares parents and not roots": {
      solution: (n: number, pairs: number[][]) => {
        const up = Array.from({ length: 2 * n }, (_, i) => i);
        const find = (i: number): number => up[i] === i ? i : up[i] = find(up[i]);
        for (const [a, b] of pairs) {
          up[find(a)] = find(b + n);
          up[find(b)] = find(a + n);
        }
        return pairs.every(([a, b]) => up[a] !== up[b]);
      },
      witness: () => [4, [[0, 1], [0, 1], [3, 1], [3, 0]]],
    },
  },
};
