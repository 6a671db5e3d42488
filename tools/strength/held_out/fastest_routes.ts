import { times } from "@shared/authoring/lists.ts";
import { comparing, connected, distinctIn } from "@shared/authoring/promises.ts";
import { calc, defineProblem, int, list, size, tuple } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 200), town = int(0, n.minus(1));
const road = comparing(tuple(town, town, int(1, 1e9)), 0, "!=", 1);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "fastest-routes",
    title: "How many fastest routes lead from the first town to the last, modulo 1e9 + 7",
    entry: "solve",
    input: {
      n,
      roads: connected(
        distinctIn(list(road, [n.minus(1), calc([n], (k) => k * (k - 1) / 2)]), [0, 1], {
          anyOrder: true,
        }),
        n,
        0,
      ),
    },
    output: int(),
  }),
  examples: [[4, [[0, 1, 2], [0, 2, 3], [1, 3, 3], [2, 3, 2], [0, 3, 5]]], [2, [[1, 0, 8]]]],
  right: [(n: number, roads: number[][]) => {
    const near = Array.from({ length: n }, (): number[][] => []);
    for (const [a, b, time] of roads) {
      near[a].push([b, time]);
      near[b].push([a, time]);
    }
    const best = Array(n).fill(Infinity), ways = Array(n).fill(0), open = new Set(best.keys());
    best[0] = 0;
    ways[0] = 1;
    while (open.size) {
      const at = [...open].reduce((a, b) => best[b] < best[a] ? b : a);
      open.delete(at);
      for (const [to, time] of near[at]) {
        if (best[at] + time < best[to]) {
          best[to] = best[at] + time;
          ways[to] = 0;
        }
        if (best[at] + time === best[to]) ways[to] = (ways[to] + ways[at]) % 1_000_000_007;
      }
    }
    return ways[n - 1];
  }, (n: number, roads: number[][]) => {
    const arcs = roads.flatMap(([a, b, time]) => [[a, b, time], [b, a, time]]);
    const best = new Float64Array(n).fill(Infinity);
    best[0] = 0;
    for (let changed = true; changed;) {
      changed = false;
      for (const arc of arcs) {
        if (best[arc[0]] + arc[2] < best[arc[1]]) {
          best[arc[1]] = best[arc[0]] + arc[2];
          changed = true;
        }
      }
    }
    const tight = arcs.filter(([a, b, time]) => best[a] + time === best[b]),
      ways = Array(n).fill(0n);
    ways[0] = 1n;
    for (const [a, b] of tight.sort((x, y) => best[x[0]] - best[y[0]])) ways[b] += ways[a];
    return Number(ways[n - 1] % 1_000_000_007n);
  }],
  wrong: {
    "keeps the count of slower routes": {
      solution: (n: number, roads: number[][]) => {
        const near = Array.from({ length: n }, (): number[][] => []);
        for (const [a, b, time] of roads) {
          near[a].push([b, time]);
          near[b].push([a, time]);
        }
        const best = Array(n).fill(Infinity), ways = Array(n).fill(0), open = new Set(best.keys());
        best[0] = 0;
        ways[0] = 1;
        while (open.size) {
          const at = [...open].reduce((a, b) => best[b] < best[a] ? b : a);
          open.delete(at);
          for (const [to, time] of near[at]) {
            if (best[at] + time < best[to]) best[to] = best[at] + time;
            if (best[at] + time === best[to]) ways[to] = (ways[to] + ways[at]) % 1_000_000_007;
          }
        }
        return ways[n - 1];
      },
      witness: () => [3, [[0, 2, 5], [0, 1, 1], [1, 2, 1]]],
    },
    "sly: takes the largest int for never": {
      solution: (n: number, roads: number[][]) => {
        const near = Array.from({ length: n }, (): number[][] => []);
        for (const [a, b, time] of roads) {
          near[a].push([b, time]);
          near[b].push([a, time]);
        }
        const best = Array(n).fill(2 ** 31 - 1),
          ways = Array(n).fill(0),
          open = new Set(best.keys());
        best[0] = 0;
        ways[0] = 1;
        while (open.size) {
          const at = [...open].reduce((a, b) => best[b] < best[a] ? b : a);
          open.delete(at);
          for (const [to, time] of near[at]) {
            if (best[at] + time < best[to]) {
              best[to] = best[at] + time;
              ways[to] = 0;
            }
            if (best[at] + time === best[to]) ways[to] = (ways[to] + ways[at]) % 1_000_000_007;
          }
        }
        return ways[n - 1];
      },
      witness: () => [4, [[0, 1, 1e9], [1, 2, 1e9], [2, 3, 1e9]]],
    },
    "sly: takes the remainder only at the end": {
      solution: (n: number, roads: number[][]) => {
        const near = Array.from({ length: n }, (): number[][] => []);
        for (const [a, b, time] of roads) {
          near[a].push([b, time]);
          near[b].push([a, time]);
        }
        const best = Array(n).fill(Infinity), ways = Array(n).fill(0), open = new Set(best.keys());
        best[0] = 0;
        ways[0] = 1;
        while (open.size) {
          const at = [...open].reduce((a, b) => best[b] < best[a] ? b : a);
          open.delete(at);
          for (const [to, time] of near[at]) {
            if (best[at] + time < best[to]) {
              best[to] = best[at] + time;
              ways[to] = 0;
            }
            if (best[at] + time === best[to]) ways[to] += ways[at];
          }
        }
        return ways[n - 1] % 1_000_000_007;
      },
      witness:
        () => [120, [...times(119, (i) => [i, i + 1, 1]), ...times(118, (i) => [i, i + 2, 2])]],
    },
  },
};
