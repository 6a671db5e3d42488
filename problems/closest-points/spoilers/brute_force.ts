/** Keeps each point that has fewer than k closer ones. O(n²) time. */
export function kClosest(points: number[][], k: number): number[][] {
  if (points.length > 1000) throw new RangeError("Too large for the brute force");
  const squares = points.map(([x, y]) => x ** 2 + y ** 2);
  return points.filter((_, i) => squares.filter((other) => other < squares[i]).length < k);
}
