import { times } from "@shared/authoring/lists.ts";
import { comparing, connected, distinctIn } from "@shared/authoring/promises.ts";
import { defineProblem, int, list, size, unordered } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(2, 100_000), link = comparing(list(int(0, n.minus(1)), 2), 0, "!=", 1);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "weak-links",
    title: "The links whose loss would split a network",
    entry: "solve",
    input: {
      n,
      edges: connected(
        distinctIn(list(link, [n.minus(1), 100_000]), [0, 1], { anyOrder: true }),
        n,
        0,
      ),
    },
    output: unordered(list(list(int())), 2),
  }),
  examples: [[4, [[0, 1], [1, 2], [2, 0], [2, 3]]], [2, [[1, 0]]]],
  right: [(n: number, edges: number[][]) => {
    const near = Array.from({ length: n }, (): number[] => []);
    for (const [a, b] of edges) {
      near[a].push(b);
      near[b].push(a);
    }
    const entered = Array(n).fill(0),
      low = Array(n).fill(0),
      next = Array(n).fill(0),
      path = [0],
      out: number[][] = [];
    let clock = entered[0] = low[0] = 1;
    while (path.length) {
      const at = path.at(-1)!, parent = path.at(-2), to = near[at][next[at]++];
      if (to === undefined) {
        path.pop();
        if (parent === undefined) break;
        low[parent] = Math.min(low[parent], low[at]);
        if (low[at] > entered[parent]) out.push([parent, at]);
      } else if (!entered[to]) {
        entered[to] = low[to] = ++clock;
        path.push(to);
      } else if (to !== parent) low[at] = Math.min(low[at], entered[to]);
    }
    return out;
  }, (n: number, edges: number[][]) => {
    const near = Array.from({ length: n }, (): number[] => []);
    for (const [a, b] of edges) {
      near[a].push(b);
      near[b].push(a);
    }
    const parent = Array(n).fill(-1), depth = Array(n).fill(0), order = [0];
    for (const at of order) {
      for (const to of near[at]) {
        if (to && parent[to] < 0) {
          parent[to] = at;
          depth[to] = depth[at] + 1;
          order.push(to);
        }
      }
    }
    const up = [...parent.keys()];
    const find = (x: number) => {
      while (up[x] !== x) x = up[x] = up[up[x]];
      return x;
    };
    for (const [a, b] of edges) {
      if (parent[a] === b || parent[b] === a) continue;
      for (let x = find(a), y = find(b); x !== y;) {
        if (depth[x] < depth[y]) [x, y] = [y, x];
        up[x] = parent[x];
        x = find(x);
      }
    }
    return order.filter((at) => at && up[at] === at).map((at) => [parent[at], at]);
  }],
  wrong: {
    "only peels off loose ends": {
      solution: (n: number, edges: number[][]) => {
        const near = Array.from({ length: n }, (): number[] => []);
        for (const [a, b] of edges) {
          near[a].push(b);
          near[b].push(a);
        }
        const degree = near.map((own) => own.length),
          loose = [...degree.keys()].filter((at) => degree[at] === 1);
        for (const at of loose) for (const to of near[at]) if (--degree[to] === 1) loose.push(to);
        const gone = new Set(loose);
        return edges.filter(([a, b]) => gone.has(a) || gone.has(b));
      },
      witness: () => [6, [[0, 1], [1, 2], [2, 0], [2, 3], [3, 4], [4, 5], [5, 3]]],
    },
    "sly: compares the two low points of a link": {
      solution: (n: number, edges: number[][]) => {
        const near = Array.from({ length: n }, (): number[] => []);
        for (const [a, b] of edges) {
          near[a].push(b);
          near[b].push(a);
        }
        const entered = Array(n).fill(0),
          low = Array(n).fill(0),
          next = Array(n).fill(0),
          path = [0],
          out: number[][] = [];
        let clock = entered[0] = low[0] = 1;
        while (path.length) {
          const at = path.at(-1)!, parent = path.at(-2), to = near[at][next[at]++];
          if (to === undefined) {
            path.pop();
            if (parent === undefined) break;
            low[parent] = Math.min(low[parent], low[at]);
            if (low[at] > low[parent]) out.push([parent, at]);
          } else if (!entered[to]) {
            entered[to] = low[to] = ++clock;
            path.push(to);
          } else if (to !== parent) low[at] = Math.min(low[at], entered[to]);
        }
        return out;
      },
      witness: () => [5, [[0, 1], [1, 2], [2, 0], [2, 3], [3, 4], [4, 2]]],
    },
    "sly: walks round every cycle in full": {
      solution: (n: number, edges: number[][]) => {
        const near = Array.from({ length: n }, (): number[] => []);
        for (const [a, b] of edges) {
          near[a].push(b);
          near[b].push(a);
        }
        const parent = Array(n).fill(-1), depth = Array(n).fill(0), order = [0];
        for (const at of order) {
          for (const to of near[at]) {
            if (to && parent[to] < 0) {
              parent[to] = at;
              depth[to] = depth[at] + 1;
              order.push(to);
            }
          }
        }
        const up = [...parent.keys()];

        for (const [a, b] of edges) {
          if (parent[a] === b || parent[b] === a) continue;
          for (let x = a, y = b; x !== y;) {
            if (depth[x] < depth[y]) [x, y] = [y, x];
            up[x] = parent[x];
            x = parent[x];
          }
        }
        return order.filter((at) => at && up[at] === at).map((at) => [parent[at], at]);
      },
      witness: () => [50_001, [
        [0, 1],
        ...times(49_999, (i) => [i, i + 2]),
        ...times(223 * 223, (i) => [50_000 - 2 * (i % 223), 49_999 - 2 * Math.floor(i / 223)]),
      ]],
    },
  },
};
