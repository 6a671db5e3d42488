import { defineProblem, int, interval, list } from "@shared/authoring/schema.ts";

export const problem = defineProblem({
  id: "non-overlapping",
  title: "Non-overlapping Intervals",
  entry: "eraseOverlapIntervals",
  doc: "The fewest intervals to remove so that none overlap. Two may share an end.",
  input: { intervals: list(interval(int(-50_000, 50_000), { distinct: true }), [1, 100_000]) },
  output: int(),
  time: { accepted: "O(n log n)", steps: ({ intervals }) => intervals.length },
});
