/** Leaves out each edge, from the last, and sees whether all the nodes are reached. O(n³) time. */
export function findRedundantConnection(edges: number[][]): number[] {
  if (edges.length > 100) throw new RangeError("Too large for the brute force");
  return edges.findLast((_, i) => {
    const others = edges.toSpliced(i, 1), reached = new Set([1]);
    for (const node of reached) {
      for (const [a, b] of others) if (a === node || b === node) reached.add(a).add(b);
    }
    return reached.size === edges.length;
  })!;
}
