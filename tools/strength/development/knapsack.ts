import { times } from "@shared/authoring/lists.ts";
import { defineProblem, int, list, tuple } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "knapsack",
    title: "The greatest value that fits",
    entry: "solve",
    input: { items: list(tuple(int(1, 1000), int(1, 1000)), [1, 100]), room: int(1, 10_000) },
    output: int(),
  }),
  examples: [[[[3, 30], [4, 50], [5, 60]], 8]],
  right: [(items: number[][], room: number) => {
    const best = new Int32Array(room + 1);
    for (const [weight, value] of items) {
      for (let left = room; left >= weight; left--) {
        best[left] = Math.max(best[left], best[left - weight] + value);
      }
    }
    return best[room];
  }],
  wrong: {
    "keeps only the 300 best states": {
      solution: (items: number[][], room: number) => {
        let states = new Map([[0, 0]]);
        for (const [weight, value] of items) {
          for (const [used, got] of [...states]) {
            if (used + weight <= room && (states.get(used + weight) ?? 0) < got + value) {
              states.set(used + weight, got + value);
            }
          }
          let top = -1;
          states = new Map(
            [...states].sort((a, b) => a[0] - b[0]).filter(([, got]) =>
              got > top && (top = got, true)
            ).slice(-300),
          );
        }
        return Math.max(...states.values());
      },
      witness: () => [times(60, (i) => [100 + i * 37 % 401, 110 + i * 37 % 401]), 5001],
    },
    "looks only at the 50 densest items": {
      solution: (items: number[][], room: number) => {
        const best = new Int32Array(room + 1);
        for (
          const [weight, value] of items.sort((a, b) => b[1] / b[0] - a[1] / a[0]).slice(0, 50)
        ) {
          for (let left = room; left >= weight; left--) {
            best[left] = Math.max(
              best[left],
              best[left - weight] + value,
            );
          }
        }
        return best[room];
      },
      witness: () => [[...Array(50).fill([999, 1000]), [1, 1]], 1000],
    },
  },
};
