import { defineProblem, int, interval, list, only } from "@shared/authoring/schema.ts";

const stretch = interval(int(0, 100_000));

function isApart(all: number[][]): boolean {
  return all.every(([start], i) => i === 0 || start > all[i - 1][1]);
}

/** Pairs up the same ends in rising order, and drops each pair that touches the one before. */
function spacedOut(all: number[][]): number[][] {
  const ends = all.flat().sort((a, b) => a - b), kept: number[][] = [];
  for (let i = 0; i < ends.length; i += 2) {
    if (ends[i] > (kept.at(-1)?.[1] ?? -1)) kept.push([ends[i], ends[i + 1]]);
  }
  return kept;
}

export const problem = defineProblem({
  id: "add-interval",
  title: "Add an Interval",
  entry: "insert",
  doc: "The intervals in rising order, with the new one added and joined to all that it meets.",
  input: {
    intervals: only(
      list(stretch, [0, 10_000]),
      "intervals that each start after the last ends",
      isApart,
      spacedOut,
    ),
    newInterval: stretch,
  },
  output: list(interval(int())),
  time: { accepted: "O(n log n)", followUp: "O(n)", steps: ({ intervals }) => intervals.length },
});
