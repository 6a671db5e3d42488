import { defineProblem, int, list, size, unordered } from "@shared/authoring/schema.ts";

const n = size(1, 10_000);

/** How many points are no further away than the kth closest. */
function withTies(points: number[][], k: number): number {
  const squares = Int32Array.from(points, ([x, y]) => x * x + y * y).sort();
  return squares.lastIndexOf(squares[k - 1]) + 1;
}

export const problem = defineProblem({
  id: "closest-points",
  title: "Closest Points",
  entry: "kClosest",
  doc: "The `k` points that are closest to the origin, in any order.",
  input: { points: list(list(int(-10_000, 10_000), 2), n), k: int(1, n) },
  output: unordered(list(list(int()))),
  promise: "no point that is left out is as close as one that is chosen",
  where: ({ points, k }) => withTies(points, k) === k,
  repair: ({ points, k }) => ({ points, k: withTies(points, k) }),
  time: {
    accepted: "O(n log n)",
    followUp: "O(n) on average",
    steps: ({ points }) => points.length,
  },
});
