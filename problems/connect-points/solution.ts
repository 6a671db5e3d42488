/**
 * Prim's algorithm: each point outside the tree keeps its distance to it, and the nearest joins
 * next. Every pair is an edge, so a scan beats a heap. O(n²) time, O(n) space.
 */
export function minCostConnectPoints(points: number[][]): number {
  const outside = points.map(([x, y]) => ({ x, y, distance: Infinity }));
  let latest = outside.pop()!, total = 0;
  while (outside.length > 0) {
    for (const point of outside) {
      const link = Math.abs(point.x - latest.x) + Math.abs(point.y - latest.y);
      point.distance = Math.min(point.distance, link);
    }
    latest = outside.reduce((a, b) => a.distance < b.distance ? a : b);
    outside.splice(outside.indexOf(latest), 1);
    total += latest.distance;
  }
  return total;
}
