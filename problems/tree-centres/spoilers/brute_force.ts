/** Measures the height from every root. O(n²) time. */
export function findMinHeightTrees(n: number, edges: number[][]): number[] {
  if (n > 300) throw new RangeError("Too large for the brute force");
  const leaving = Map.groupBy(edges.flatMap(([a, b]) => [[a, b], [b, a]]), ([from]) => from);
  const heights = Array.from({ length: n }, (_, root) => {
    const depths = new Map([[root, 0]]);
    for (const [node, depth] of depths) {
      for (const [, next] of leaving.get(node) ?? []) {
        if (!depths.has(next)) depths.set(next, depth + 1);
      }
    }
    return Math.max(...depths.values());
  });
  const least = Math.min(...heights);
  return [...heights.keys()].filter((root) => heights[root] === least);
}
