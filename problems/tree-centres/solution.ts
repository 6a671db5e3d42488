/** Removes all the leaves, layer by layer. The last layer is the centre. O(n) time and space. */
export function findMinHeightTrees(n: number, edges: number[][]): number[] {
  const neighbours = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const degrees = neighbours.map((list) => list.length);
  let leaves = [...degrees.keys()].filter((node) => degrees[node] <= 1);
  let left = n;
  while (left > 2) {
    left -= leaves.length;
    const next: number[] = [];
    for (const leaf of leaves) {
      for (const node of neighbours[leaf]) if (--degrees[node] === 1) next.push(node);
    }
    leaves = next;
  }
  return leaves;
}
