import { defineProblem, int, interval, list, unordered } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "merge-intervals",
  title: "Merge Intervals",
  entry: "merge",
  doc: "The intervals, in any order, after all that have a point in common are joined.",
  input: { intervals: list(interval(int(0, 10_000)), [1, 10_000]) },
  output: unordered(list(interval(int()))),
  time: { accepted: "O(n log n)", steps: ({ intervals }) => intervals.length },
});
