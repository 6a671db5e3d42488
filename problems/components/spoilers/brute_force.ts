/** Gives each farm a label. For each track, relabels one end's whole group. O(n × tracks). */
export function countComponents(n: number, edges: number[][]): number {
  let labels = Array.from({ length: n }, (_, farm) => farm);
  for (const [a, b] of edges) {
    const from = labels[a], to = labels[b];
    labels = labels.map((label) => label === from ? to : label);
  }
  return new Set(labels).size;
}
