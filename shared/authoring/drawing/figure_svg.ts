/** Draws a figure as SVG, whose colours come from `drawing.css`. It runs in a browser too. */
import { oneLine } from "../text/text.ts";
import type { Cell, Cells, Figure, Heading, Intervals, Link, LinkedNode } from "./figure.ts";
import { placeNodes, placeTicks, type Point } from "./layout.ts";
import { classes, type Content, type Html, tag } from "./markup.ts";

export const LETTER = 8, TILE = 30, GAP = 3, LINE = 18;
const LONGEST_TEXT = 40;
const CORNERS: Record<string, number> = { start: 15, goal: 0, path: 8 };

export interface Drawing {
  width: number;
  height: number;
  content: Content;
}

/** `selector` is `text` and its classes. */
export function textAt(selector: string, [x, y]: Point, text: string): Html {
  return tag(selector, oneLine(text, 400), { x, y });
}

export function tileWidth({ text }: Cell): number {
  return Math.max(TILE, oneLine(text, LONGEST_TEXT).length * LETTER + 14);
}

export function tile(cell: Cell, [x, y]: Point, width: number, corner?: number): Html {
  const { text, tone = "plain", changed, access = "" } = cell, rx = corner ?? CORNERS[tone] ?? 4;
  return tag(`g.tile.${tone}${classes({ changed, [access]: access })}`, [
    tag("rect", [], { x: x - width / 2, y: y - TILE / 2, width, height: TILE, rx }),
    textAt("text", [x, y], oneLine(text, LONGEST_TEXT)),
  ]);
}

function drawCells({ rows, columns = [], rowHeadings = [], arcs = [] }: Cells): Drawing {
  const names = (heading?: Heading): string => heading?.pointers?.join(" ") ?? "";
  const room = (text: string = ""): number => text.length * (LETTER - 1);
  const indexWidth = Math.max(0, ...rowHeadings.map(({ text }) => room(text) + 8));
  // Where there are pointers their room is kept, so that the cells stay put as they move.
  const left = indexWidth +
    Math.max(0, ...rowHeadings.map((row) => row.pointers ? Math.max(30, room(names(row))) : 0));
  const top = arcs.length > 0 ? 40 : columns[0]?.pointers ? 2 * LINE : columns[0] ? LINE : 0;
  const width = Math.max(TILE, ...rows.flat().map(tileWidth)), middles: number[] = [];
  let right = left;
  for (let col = 0; rows.some((row) => col < row.length); col++) {
    const pitch = Math.max(width, room(columns[col]?.text), room(names(columns[col]))) + GAP;
    middles.push(right + pitch / 2);
    right += pitch;
  }
  const y = (row: number): number => top + (row + 0.5) * (TILE + GAP);
  const content = [
    columns.map((heading, col) => [
      textAt("text.pointer", [middles[col], top - 1.4 * LINE], names(heading)),
      textAt("text.index", [middles[col], top - LINE / 2], heading.text),
    ]),
    rowHeadings.map((heading, row) => [
      textAt("text.pointer.end", [left - indexWidth, y(row)], names(heading)),
      textAt("text.index.end", [left - 4, y(row)], heading.text),
    ]),
    arcs.map(({ from, to, label }) => {
      const between = (middles[from] + middles[to]) / 2;
      const d = `M${middles[from]} ${top} Q${between} 0 ${middles[to]} ${top}`;
      return [tag("path.arc", [], { d }), textAt("text", [between, 10], label)];
    }),
    rows.map((row, r) => row.map((cell, col) => tile(cell, [middles[col], y(r)], width))),
  ];
  return { width: right, height: y(rows.length - 0.5), content };
}

function drawNodes(nodes: LinkedNode[]): Drawing {
  const names = Math.max(0, ...nodes.map(({ pointers }) => pointers ? 3 : 0));
  const spacing = { width: tileWidth, gap: 4, arrow: 26, level: 52 + 5 * names };
  const placed = placeNodes(nodes, spacing), highest = Math.min(...placed.map(([, y]) => y));
  const places = placed.map(([x, y]): Point => [x + 4 + 5 * names, y - highest + 18 + 12 * names]);
  const extent: Point[] = places.map(([x, y], i) => [x + tileWidth(nodes[i]) / 2, y + TILE / 2]);

  /** Where the way from a node to a point leaves that node. */
  function rim(id: number, [x, y]: Point): Point {
    const [dx, dy] = [x - places[id][0], y - places[id][1]];
    const share = 1 / Math.hypot(dx / (tileWidth(nodes[id]) / 2 + 2), dy / (TILE / 2 + 2));
    return [places[id][0] + share * dx, places[id][1] + share * dy].map(Math.round) as Point;
  }

  /** How far a link bows to one side: to pass below the nodes of its row, or clear of its opposite. */
  function bendOf(from: number, { kind, to }: Link): number {
    const [x1, y1] = places[from], [x2, y2] = places[to];
    if (kind === "edge") return 0;
    if (kind === "arrow") return nodes[to].links.some((back) => back.to === from) ? 14 : 0;
    const passes = places.some(([x, y]) => y === y1 && (x - x1) * (x - x2) < 0);
    if (kind !== "extra" && (y2 > y1 || y2 === y1 && x2 > x1 && !passes)) return 0;
    return (x2 > x1 ? -1 : 1) * (passes || from === to ? 56 : 26);
  }

  function drawLink(from: number, link: Link): Content {
    const { kind, to, label, changed } = link, [x1, y1] = places[from], [x2, y2] = places[to];
    const turn = Math.atan2(y2 - y1, x2 - x1), bend = bendOf(from, link);
    const middle: Point = from === to ? [x1, y1 + 56] : [
      Math.round((x1 + x2) / 2 + bend * Math.sin(turn)),
      Math.round((y1 + y2) / 2 - bend * Math.cos(turn)),
    ];
    const [start, end] = from === to
      ? [rim(from, [x1 + 12, y1 + 14]), rim(to, [x1 - 12, y1 + 14])]
      : [rim(from, middle), rim(to, middle)];
    const apex = middle.map((at, axis) => (2 * at + start[axis] + end[axis]) / 4) as Point;
    const angle = Math.round(Math.atan2(end[1] - middle[1], end[0] - middle[0]) * 180 / Math.PI);
    extent.push(apex);
    return tag(`g.link.${kind}${classes({ changed })}`, [
      tag("path", [], { d: `M${start} Q${middle} ${end}` }),
      /next|arrow|extra/.test(kind) &&
      tag("polygon", [], {
        points: "1,0 -7,-4 -7,4",
        transform: `translate(${end}) rotate(${angle})`,
      }),
      label && textAt("text.key", apex, label),
    ]);
  }

  const content = [
    nodes.map(({ links }, from) => links.map((link) => drawLink(from, link))),
    nodes.map((node, i) => {
      const [x, y] = places[i];
      return tag("g.node", [
        tile(node, [x, y], tileWidth(node), TILE / 2),
        node.pointers?.map((name, row) => textAt("text.pointer", [x, y - 24 - 12 * row], name)),
      ]);
    }),
  ];
  const [width, height] = [0, 1].map((axis) => Math.max(...extent.map((at) => at[axis])));
  return { width: width + 4 + 8 * names, height: height + 6, content };
}

function drawIntervals({ spans, ticks }: Intervals): Drawing {
  const places = placeTicks(ticks), axis = spans.length * LINE + GAP;
  const margin = Math.max(...ticks.map((tick) => String(tick).length)) * LETTER / 2;
  const x = (tick: number): number => margin + places.get(tick)! * 10;
  const content = [
    ticks.map((tick) => [
      tag("path.rule", [], { d: `M${x(tick)} 0 V${axis}` }),
      textAt("text.index", [x(tick), axis + LINE / 2], String(tick)),
    ]),
    spans.map(([from, to], i) => {
      const bar = { x: x(from) - 2, y: i * LINE + GAP, width: x(to) - x(from) + 4, height: 11 };
      return tag("g.tile.start", tag("rect", [], { ...bar, rx: 3 }));
    }),
  ];
  return { width: x(ticks.at(-1)!) + margin, height: axis + LINE, content };
}

export function drawFigure(figure: Figure): Drawing {
  if ("nodes" in figure) return drawNodes(figure.nodes);
  return "rows" in figure ? drawCells(figure) : drawIntervals(figure);
}

export function svgOf({ width, height, content }: Drawing): Html {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  return tag("svg.drawing", content, {
    xmlns: "http://www.w3.org/2000/svg",
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
  });
}
