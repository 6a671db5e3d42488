/** Where nodes and ticks stand, in characters for a terminal or in pixels for SVG. */
import type { LinkedNode } from "./figure.ts";

export type Point = [x: number, y: number];

export interface Spacing {
  width(node: LinkedNode): number;
  /** Between the columns of a tree. */
  gap: number;
  /** Between the nodes of a list. */
  arrow: number;
  /** From one level to the next. */
  level: number;
}

const TREE = /left|right|child/, GRAPH = /edge|arrow/;

export function isTree(nodes: LinkedNode[]): boolean {
  return nodes.some(({ links }) => links.some(({ kind }) => TREE.test(kind)));
}

/**
 * The middle of each node. A list goes along a row, a tree downwards, and a graph round a circle.
 * The parts of a graph stand side by side, and other parts one below the other.
 */
export function placeNodes(nodes: LinkedNode[], { width, gap, arrow, level }: Spacing): Point[] {
  const places: Point[] = [], ids = [...nodes.keys()];
  const targets = (id: number, kinds: RegExp): number[] =>
    nodes[id].links.filter(({ kind }) => kinds.test(kind)).map(({ to }) => to);
  let left = 0, top = 0;

  function takeColumn(id: number, space: number): number {
    left += width(nodes[id]) + space;
    return left - space - width(nodes[id]) / 2;
  }

  /** Each node has a column of its own, so no branches cross. In a trie only the leaves have. */
  function placeTree(id: number, y: number): void {
    if (places[id]) return;
    places[id] = [0, y];
    const children = targets(id, /child/), isTrie = nodes[id].links.some(({ label }) => label);
    const split = isTrie ? children.length : Math.ceil(children.length / 2);
    for (const to of [...targets(id, /left/), ...children.slice(0, split)]) {
      placeTree(to, y + level);
    }
    places[id][0] = isTrie
      ? (places[children[0]][0] + places[children.at(-1)!][0]) / 2
      : takeColumn(id, gap);
    for (const to of [...children.slice(split), ...targets(id, /right/)]) placeTree(to, y + level);
  }

  /** In depth-first order, the edges of a path, a cycle or a tree do not cross. */
  function placeGraph(root: number): void {
    const ring = new Set<number>();
    function visit(id: number): void {
      if (ring.has(id) || places[id]) return;
      ring.add(id);
      targets(id, GRAPH).forEach(visit);
      ids.filter((from) => targets(from, GRAPH).includes(id)).forEach(visit);
    }
    visit(root);
    const widest = Math.max(...[...ring].map((id) => width(nodes[id])));
    const radius = ring.size > 1 ? (widest + 2 * arrow) / 2 / Math.sin(Math.PI / ring.size) : 0;
    for (const [i, id] of [...ring].entries()) {
      const angle = Math.PI * (2 * i + 1) / ring.size;
      const [x, y] = [radius * (1 - Math.sin(angle)), radius * (1 - Math.cos(angle))];
      places[id] = [left + widest / 2 + x, top + y];
    }
    left += 2 * radius + widest + arrow;
  }

  const isGraph = ids.some((id) => targets(id, GRAPH).length > 0);
  const reached = new Set(ids.flatMap((id) => targets(id, /next|left|right|child/)));
  for (const root of [...ids.filter((id) => !reached.has(id)), ...ids]) {
    if (places[root]) continue;
    if (isGraph) {
      placeGraph(root);
      continue;
    }
    if (targets(root, TREE).length > 0) placeTree(root, top);
    for (let id = root; id !== undefined && !places[id]; id = targets(id, /next/)[0]) {
      places[id] = [takeColumn(id, arrow), top];
    }
    [left, top] = [0, Math.max(...places.filter(Boolean).map(([, y]) => y)) + 1.2 * level];
  }
  return places;
}

const LINE_LENGTH = 48, LONGEST_UNIT = 4;

/** The character at which each tick stands: to scale, but never so near the next that their labels touch. */
export function placeTicks(ticks: number[]): Map<number, number> {
  const exact = LINE_LENGTH / (ticks.at(-1)! - ticks[0]);
  const unit = exact < 1 ? exact : Math.min(LONGEST_UNIT, Math.floor(exact));
  let place = 0;
  return new Map(ticks.map((tick, i) => {
    const before = ticks[i - 1];
    if (i > 0) place += Math.max(String(before).length + 1, Math.round((tick - before) * unit));
    return [tick, place];
  }));
}
