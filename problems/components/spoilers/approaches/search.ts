/** Sends a lorry to each farm that none has reached, and lets it drive everywhere. O(n + tracks). */
export function countComponents(n: number, edges: number[][]): number {
  const neighbours = Array.from({ length: n }, (): number[] => []);
  for (const [a, b] of edges) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const unserved = new Set(neighbours.keys());
  function serve(farm: number): void {
    if (unserved.delete(farm)) neighbours[farm].forEach(serve);
  }
  let lorries = 0;
  for (const farm of unserved) {
    serve(farm);
    lorries++;
  }
  return lorries;
}
