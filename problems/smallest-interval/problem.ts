import { defineProblem, int, interval, list } from "@shared/authoring/schema.ts";

const point = int(1, 10_000_000);

export const problem = defineProblem({
  id: "smallest-interval",
  title: "Smallest Interval",
  entry: "minInterval",
  doc: "For each query, the size of the smallest interval that contains it, or -1.",
  input: { intervals: list(interval(point), [1, 100_000]), queries: list(point, [1, 100_000]) },
  output: list(int()),
  time: {
    accepted: "O(n log n)",
    steps: ({ intervals, queries }) => intervals.length + queries.length,
  },
});
