import { times } from "@shared/authoring/lists.ts";
import { formingTree } from "@shared/authoring/promises.ts";
import { defineProblem, int, list, size, unordered } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 20_000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "tree-centres",
    title: "The roots that give a tree its least height",
    entry: "solve",
    input: { n, edges: formingTree(list(list(int(0, n.minus(1)), 2), n.minus(1)), 0) },
    output: unordered(list(int())),
  }),
  examples: [[4, [[2, 0], [2, 1], [2, 3]]], [4, [[0, 1], [1, 2], [2, 3]]]],
  right: [(n: number, edges: number[][]) => {
    const near = Array.from({ length: n }, (): number[] => []);
    for (const [a, b] of edges) {
      near[a].push(b);
      near[b].push(a);
    }
    const degree = near.map((own) => own.length);
    let leaves = [...degree.keys()].filter((at) => degree[at] <= 1);
    for (let left = n; left > 2;) {
      left -= leaves.length;
      leaves = leaves.flatMap((at) => near[at].filter((to) => --degree[to] === 1));
    }
    return leaves;
  }, (n: number, edges: number[][]) => {
    const near = Array.from({ length: n }, (): number[] => []);
    for (const [a, b] of edges) {
      near[a].push(b);
      near[b].push(a);
    }
    const longestFrom = (first: number) => {
      const parent = Array(n).fill(-1), order = [first], path: number[] = [];
      for (const at of order) {
        for (const to of near[at]) {
          if (to !== parent[at]) {
            parent[to] = at;
            order.push(to);
          }
        }
      }
      for (let at = order[n - 1]; at >= 0; at = parent[at]) path.push(at);
      return path;
    };
    const path = longestFrom(longestFrom(0)[0]);
    return path.slice((path.length - 1) >> 1, (path.length >> 1) + 1);
  }],
  wrong: {
    "forgets a tree of one node": {
      solution: (n: number, edges: number[][]) => {
        const near = Array.from({ length: n }, (): number[] => []);
        for (const [a, b] of edges) {
          near[a].push(b);
          near[b].push(a);
        }
        const degree = near.map((own) => own.length);
        let leaves = [...degree.keys()].filter((at) => degree[at] === 1);
        for (let left = n; left > 2;) {
          left -= leaves.length;
          leaves = leaves.flatMap((at) => near[at].filter((to) => --degree[to] === 1));
        }
        return leaves;
      },
      witness: () => [1, []],
    },
    "measures the height from every node": {
      solution: (n: number, edges: number[][]) => {
        const near = Array.from({ length: n }, (): number[] => []);
        for (const [a, b] of edges) {
          near[a].push(b);
          near[b].push(a);
        }
        const longestFrom = (first: number) => {
          const parent = Array(n).fill(-1), order = [first], path: number[] = [];
          for (const at of order) {
            for (const to of near[at]) {
              if (to !== parent[at]) {
                parent[to] = at;
                order.push(to);
              }
            }
          }
          for (let at = order[n - 1]; at >= 0; at = parent[at]) path.push(at);
          return path;
        };
        const heights = near.map((_, at) => longestFrom(at).length), least = Math.min(...heights);
        return [...heights.keys()].filter((at) => heights[at] === least);
      },
      witness: () => [20_000, times(19_999, (i) => [i, i + 1])],
    },
    "sly: takes any leaf for an end of the longest path": {
      solution: (n: number, edges: number[][]) => {
        const near = Array.from({ length: n }, (): number[] => []);
        for (const [a, b] of edges) {
          near[a].push(b);
          near[b].push(a);
        }
        const longestFrom = (first: number) => {
          const parent = Array(n).fill(-1), order = [first], path: number[] = [];
          for (const at of order) {
            for (const to of near[at]) {
              if (to !== parent[at]) {
                parent[to] = at;
                order.push(to);
              }
            }
          }
          for (let at = order[n - 1]; at >= 0; at = parent[at]) path.push(at);
          return path;
        };
        const path = longestFrom(near.findIndex((own) => own.length <= 1));
        return path.slice((path.length - 1) >> 1, (path.length >> 1) + 1);
      },
      witness: () => [6, [[1, 2], [2, 3], [3, 4], [4, 5], [0, 3]]],
    },
  },
};
