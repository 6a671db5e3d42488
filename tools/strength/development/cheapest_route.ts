import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, size, tuple } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(2, 100), city = int(0, n.minus(1));

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "cheapest-route",
    title: "The cheapest route with at most k stops, or -1",
    entry: "solve",
    input: {
      n,
      flights: list(tuple(city, city, int(1, 10_000)), [0, 4950]),
      from: city,
      to: city,
      k: city,
    },
    output: int(),
  }),
  examples: [[3, [[0, 1, 100], [1, 2, 100], [0, 2, 500]], 0, 2, 1], [
    3,
    [[0, 1, 100], [1, 2, 100], [0, 2, 500]],
    0,
    2,
    0,
  ]],
  right: [(n: number, flights: number[][], from: number, to: number, k: number) => {
    let cost = Array(n).fill(Infinity).with(from, 0);
    for (let i = 0; i <= k; i++) {
      const next = cost.slice();
      for (const [a, b, price] of flights) next[b] = Math.min(next[b], cost[a] + price);
      cost = next;
    }
    return cost[to] === Infinity ? -1 : cost[to];
  }],
  wrong: {
    "settles a city once": {
      solution: (_: number, flights: number[][], from: number, to: number, k: number) => {
        const open = [[0, from, 0]], done = new Set<number>();
        while (open.length > 0) {
          const [cost, at, used] = open.sort((x, y) => y[0] - x[0]).pop()!;
          if (at === to) return cost;
          if (used > k || done.has(at) || open.length > 1e4) continue;
          done.add(at);
          for (const [a, b, price] of flights) if (a === at) open.push([cost + price, b, used + 1]);
        }
        return -1;
      },
      witness: () => [5, [[0, 1, 1], [0, 2, 5], [1, 2, 1], [2, 3, 1], [3, 4, 1]], 0, 4, 2],
    },
    "a small infinity": {
      solution: (n: number, flights: number[][], from: number, to: number, k: number) => {
        let cost = Array(n).fill(100_000).with(from, 0);
        for (let i = 0; i <= k; i++) {
          const next = cost.slice();
          for (const [a, b, price] of flights) next[b] = Math.min(next[b], cost[a] + price);
          cost = next;
        }
        return cost[to] === 100_000 ? -1 : cost[to];
      },
      witness: () => [20, times(19, (i) => [i, i + 1, 10_000]), 0, 19, 19],
    },
  },
};
