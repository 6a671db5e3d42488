/** Cuts off one dead end after another. Only a tree comes down to a lone sprinkler. O(n × hoses). */
export function validTree(n: number, edges: number[][]): boolean {
  if (n > 300) throw new RangeError("Too many sprinklers for brute force");
  for (let left = n; left > 1; left--) {
    const hosesAt = new Array<number>(n).fill(0);
    for (const end of edges.flat()) hosesAt[end]++;
    const deadEnd = hosesAt.indexOf(1);
    if (deadEnd < 0) return false;
    edges = edges.filter((hose) => !hose.includes(deadEnd));
  }
  return edges.length === 0;
}
