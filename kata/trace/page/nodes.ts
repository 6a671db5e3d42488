/** Draws linked lists, trees and graphs as nodes and arrows. */
import type { Value } from "../../languages/trace.ts";
import { classes, type Html, tag } from "./html.ts";
import { entriesIn, isNode, LINKS, memberOf, type Moment } from "./moment.ts";

const RADIUS = 16, ROW = 66, MARGIN = 40, HALF_LETTER = 4;

interface Link {
  /** One of `LINKS`. */
  kind: string;
  to: number;
  /** Its key among the children of a trie's node. */
  key?: string;
}

type Point = [x: number, y: number];

function linksOf(moment: Moment, id: number): Link[] {
  const node = moment.structure(id);
  return LINKS.flatMap((kind): Link[] => {
    const value = memberOf(node, kind), target = moment.structure(value);
    if (!target) return [];
    if (isNode(target)) return [{ kind, to: value as number }];
    const isTrie = target.keys || target.items.some((item) => typeof item === "string");
    return entriesIn(target).filter(([, item]) => isNode(moment.structure(item)))
      .map(([key, to]) => ({
        kind: kind === "neighbors" ? kind : "children",
        to: to as number,
        key: isTrie ? moment.text(key).replaceAll('"', "") : undefined,
      }));
  });
}

/** Every node in reach of these values, the oldest first. */
function nodesInReach(moment: Moment, values: Value[]): number[] {
  const reached = new Set(values);
  for (const value of reached) {
    const { keys = [], items = [] } = moment.structure(value) ?? {};
    for (const inner of [...keys, ...items]) if (typeof inner === "number") reached.add(inner);
  }
  return ([...reached].filter((value) => isNode(moment.structure(value))) as number[])
    .sort((a, b) => a - b);
}

/** A list goes along a row, a tree downwards and a graph round a circle, each below the one before. */
function layOut(links: Map<number, Link[]>, pitch: number): Map<number, Point> {
  const places = new Map<number, Point>();
  const following = (id: number, kinds: RegExp): Link[] =>
    links.get(id)!.filter(({ kind, to }) => kinds.test(kind) && !places.has(to));
  let top = 0, column = 0;

  function placeTree(id: number, y: number): void {
    const place: Point = [0, y];
    places.set(id, place);
    const below = (kinds: RegExp): number[] =>
      following(id, kinds).filter(({ to }) => !places.has(to) && (placeTree(to, y + ROW), true))
        .map(({ to }) => places.get(to)![0]);
    const children = below(/children/);
    below(/left/);
    place[0] = children.length > 0 ? (children[0] + children.at(-1)!) / 2 : column++ * pitch;
    below(/right/);
  }

  function placeGraph(id: number): void {
    const ring = new Set([id]);
    for (const node of ring) for (const { to } of following(node, /neighbors/)) ring.add(to);
    const radius = ring.size > 1 ? Math.max(0.7, ring.size / 4.5) * pitch : 0;
    for (const [i, node] of [...ring].sort((a, b) => a - b).entries()) {
      const angle = 2 * Math.PI * (i + 0.5) / ring.size;
      places.set(node, [radius * (1 - Math.sin(angle)), top + radius * (1 - Math.cos(angle))]);
    }
  }

  const targets = new Set(
    [...links.values()].flat().filter(({ kind }) => !/prev|random/.test(kind)).map(({ to }) => to),
  );
  const ids = [...links.keys()];
  for (const root of [...ids.filter((id) => !targets.has(id)), ...ids]) {
    if (places.has(root)) continue;
    column = 0;
    if (following(root, /neighbors/).length > 0) placeGraph(root);
    else if (following(root, /left|right|children/).length > 0) placeTree(root, top);
    else {
      for (let id: number | undefined = root; id !== undefined; id = following(id, /next/)[0]?.to) {
        places.set(id, [column++ * (pitch + 20), top]);
      }
    }
    top = Math.max(...[...places.values()].map(([, y]) => y)) + ROW + 8;
  }
  return places;
}

/** From the edge of one node to the edge of another. `bend` bows it to one side. */
function arrowPath([x1, y1]: Point, [x2, y2]: Point, bend: number, halfWidth: number): string {
  const length = Math.hypot(x2 - x1, y2 - y1);
  if (length === 0) return `M${x1 + 9},${y1 + RADIUS - 2} c22,26 -40,26 -18,2`;
  const x = (x1 + x2) / 2 + bend * (y2 - y1) / length,
    y = (y1 + y2) / 2 - bend * (x2 - x1) / length;
  function edge(fromX: number, fromY: number): string {
    const share = 1 / Math.hypot((x - fromX) / (halfWidth + 2), (y - fromY) / (RADIUS + 2));
    return `${fromX + share * (x - fromX)},${fromY + share * (y - fromY)}`;
  }
  return `M${edge(x1, y1)} Q${x},${y} ${edge(x2, y2)}`;
}

/** `names` has the variables that point to each node. `values` are all that are in scope. */
export function drawNodes(
  moment: Moment,
  values: Value[],
  names: Map<Value, string[]>,
): Html | undefined {
  const ids = nodesInReach(moment, values), { before } = moment;
  if (ids.length === 0) return undefined;
  const links = new Map(ids.map((id) => [id, linksOf(moment, id)]));
  const labelOf = (at: Moment, id: number): string => at.label(at.structure(id)!).slice(0, 14);
  const halfWidth = Math.max(
    RADIUS,
    ...ids.map((id) => labelOf(moment, id).length * HALF_LETTER + 6),
  );
  const pitch = 2 * halfWidth + 14, places = layOut(links, pitch);

  const arrows = ids.flatMap((id) =>
    links.get(id)!.map(({ kind, to, key }) => {
      const from = places.get(id)!, end = places.get(to)!, dashed = /random|prev/.test(kind);
      const isStraight = !dashed && (kind === "neighbors" || end[1] > from[1] ||
        (end[1] === from[1] && end[0] - from[0] === pitch + 20));
      // Within a row, a curve goes below, since the names stand above.
      const bend = isStraight ? 0 : (end[0] > from[0] ? -1 : 1) * (kind === "prev" ? 22 : 52);
      const changed = before.structure(id) &&
        !linksOf(before, id).some((old) => old.to === to && old.kind === kind);
      const d = arrowPath(from, end, bend, halfWidth);
      return [
        tag(`path.link${classes({ dashed, changed })}`, tag("title", kind), { d }),
        key &&
        tag("text.key", key, {
          x: 0.6 * from[0] + 0.4 * end[0] + 9,
          y: 0.6 * from[1] + 0.4 * end[1],
        }),
      ];
    })
  );
  const nodes = ids.map((id) => {
    const [x, y] = places.get(id)!, old = before.structure(id);
    const changed = old && JSON.stringify(old) !== JSON.stringify(moment.structure(id));
    const box = { x: x - halfWidth, y: y - RADIUS, width: 2 * halfWidth, height: 2 * RADIUS };
    return tag(`g.node${classes({ changed, pointed: names.has(id) })}`, [
      tag("rect", [], { ...box, rx: RADIUS }),
      tag("text", labelOf(moment, id), { x, y }),
      names.get(id)?.map((name, i) => tag("text.pointer", name, { x, y: y - RADIUS - 9 - 12 * i })),
    ]);
  });
  const [right, bottom] = [0, 1].map((axis) =>
    Math.max(...[...places.values()].map((at) => at[axis]))
  );
  const left = halfWidth + 20,
    top = MARGIN + 16,
    width = right + 2 * left,
    height = bottom + top + MARGIN;
  const head = tag("marker", tag("path", [], { d: "M0,0 L8,4 L0,8 z" }), {
    id: "head",
    viewBox: "0 0 8 8",
    refX: 7,
    refY: 4,
    markerWidth: 8,
    markerHeight: 8,
    markerUnits: "userSpaceOnUse",
    orient: "auto",
  });
  const viewBox = `${-left} ${-top} ${width} ${height}`;
  return tag("div.scroll", tag("svg", [head, arrows, nodes], { width, height, viewBox }));
}
