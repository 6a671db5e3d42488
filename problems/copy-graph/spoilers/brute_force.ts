import { GraphNode as _Node } from "@shared/nodes.ts";

/** Lists the stops, makes a bare copy of each, and then links the copies by searching the list. */
export function cloneGraph(node: _Node | null): _Node | null {
  const stops = node ? [node] : [];
  for (const stop of stops) stops.push(...stop.neighbors.filter((next) => !stops.includes(next)));
  const copies = stops.map(({ val }) => new _Node(val));
  for (const [i, stop] of stops.entries()) {
    for (const next of stop.neighbors) copies[i].neighbors.push(copies[stops.indexOf(next)]);
  }
  return copies[0] ?? null;
}
