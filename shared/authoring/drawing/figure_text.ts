/** Draws one figure for a terminal. */
import { stripVTControlCharacters, styleText } from "node:util";
import { oneLine } from "../text/text.ts";
import type { Cell, Figure, Intervals, LinkedNode } from "./figure.ts";
import { isTree, placeNodes, placeTicks } from "./layout.ts";

const LONGEST_TEXT = 24;

const safe = ({ text }: Cell): string => oneLine(text, LONGEST_TEXT);

/** The line with a text written over it, from a place on. */
function over(line: string = "", place: number, text: string): string {
  return line.padEnd(place).slice(0, place) + text + line.slice(place + text.length);
}

function list(items: string[]): string[] {
  const widths = items.map((text, i) => Math.max(text.length, String(i).length));
  const rules = widths.map((width) => "─".repeat(width + 2));
  return [
    `┌${rules.join("┬")}┐`,
    `│ ${items.map((text, i) => text.padStart(widths[i])).join(" │ ")} │`,
    `└${rules.join("┴")}┘`,
    `  ${widths.map((width, i) => String(i).padStart(width)).join("   ")}`,
  ];
}

function grid(rows: Cell[][], colour: boolean): string[] {
  const cells = rows.flat(), cols = Math.max(...rows.map((row) => row.length));
  const width = Math.max(String(cols - 1).length, ...cells.map((cell) => safe(cell).length));
  const margin = String(rows.length - 1).length;
  const marks = cells.some(({ changed }) => changed);
  function shown(cell: Cell): string {
    const { changed, tone } = cell;
    const bare = changed ? `[${safe(cell)}]` : safe(cell) + (marks ? " " : "");
    const padded = bare.padStart(width + (marks ? 2 : 1));
    if (!colour || !(changed || tone === "faint")) return padded;
    return styleText(changed ? ["bold", "green"] : "dim", padded, { validateStream: false });
  }
  const header = Array.from({ length: cols }, (_, col) => shown({ text: String(col) })).join("");
  return [
    `${" ".repeat(margin)}  ${header}`,
    `${" ".repeat(margin)} ┌${"─".repeat(header.length)}`,
    ...rows.map((row, r) => `${String(r).padStart(margin)} │${row.map(shown).join("")}`),
  ];
}

function tree(nodes: LinkedNode[]): string[] {
  const places = placeNodes(nodes, {
    width: ({ text }) => text.length,
    gap: 1,
    arrow: 3,
    level: 1,
  });
  const lines: string[] = [];
  for (const [i, { text, links }] of nodes.entries()) {
    const [x, y] = places[i], from = x - text.length / 2;
    const middles = links.map(({ to }) => Math.floor(places[to][0]));
    const left = Math.min(from, ...middles), right = Math.max(from, ...middles);
    let line = over(lines[y], left, "─".repeat(right - left));
    for (const middle of middles) {
      line = over(line, middle, middle === left ? "┌" : middle === right ? "┐" : "┬");
    }
    lines[y] = over(line, from, text);
  }
  return lines;
}

/** The nodes in a row. A link to the next one is an arrow, and any other is a bridge above. */
function row(nodes: LinkedNode[]): string[] {
  const isList = nodes.every(({ links }) => links.every(({ kind }) => /next|extra/.test(kind)));
  const labels = nodes.flatMap(({ links }) => links.map(({ label = "" }) => label.length));
  const space = " ".repeat(isList ? 3 : 4 + Math.max(0, ...labels));
  let base = "";
  const middles = nodes.map((node, i) => {
    const leadsOn = node.links.some(({ kind, to }) => kind === "next" && to === i + 1);
    const middle = base.length + (safe(node).length >> 1);
    base += safe(node) + (leadsOn ? " → " : space);
    return middle;
  });
  const bridges = nodes.flatMap(({ links }, from) =>
    links.filter(({ kind, to }) => kind !== "next" || to !== from + 1)
      .map((link) => ({ ...link, from, span: Math.abs(middles[link.to] - middles[from]) }))
  );
  const lanes: string[] = [];
  for (const { kind, from, to, label = "", span } of bridges.sort((a, b) => a.span - b.span)) {
    const left = middles[Math.min(from, to)], head = kind === "edge" ? "─" : to > from ? "▶" : "◀";
    const deck = label.padStart((span + label.length) >> 1, "─").padEnd(span - 1, "─");
    const bridge = span === 0 ? "↻" : over(`┌${deck}┐`, to > from ? span - 1 : 1, head);
    let lane = 0;
    while (lanes[lane]?.slice(left, left + span + 1).trim()) lane++;
    lanes[lane] = over(lanes[lane], left, bridge);
  }
  // The ends of a bridge reach down to their nodes, through the lanes below.
  const JOINTS: Record<string, string> = { "┌": "├", "┐": "┤", "↻": "↻" };
  for (let lane = lanes.length - 1; lane > 0; lane--) {
    for (const { index } of lanes[lane].matchAll(/[┌┐├┤│↻]/g)) {
      lanes[lane - 1] = over(lanes[lane - 1], index, JOINTS[lanes[lane - 1][index]] ?? "│");
    }
  }
  const ends = isList && !nodes.at(-1)!.links.some(({ kind }) => kind === "next");
  return [...lanes.reverse(), base.trimEnd() + (ends ? " → null" : "")];
}

function intervals({ spans, ticks }: Intervals): string[] {
  const places = placeTicks(ticks), end = places.get(ticks.at(-1)!)!;
  let axis = "─".repeat(end), labels = "";
  for (const [tick, place] of places) {
    axis = over(axis, place, "┬");
    labels = over(labels, place, String(tick));
  }
  const bars = spans.map((span) => {
    const [from, to] = span.map((tick) => places.get(tick)!);
    const bar = from === to ? "┃" : `${"┣".padEnd(to - from, "━")}┫`;
    return `${over("", from, bar).padEnd(end + 1)}  ${JSON.stringify(span)}`;
  });
  return [...bars, axis, labels];
}

function body(figure: Figure, colour: boolean): string[] {
  if ("nodes" in figure) return isTree(figure.nodes) ? tree(figure.nodes) : row(figure.nodes);
  if ("spans" in figure) return intervals(figure);
  return figure.rowHeadings ? grid(figure.rows, colour) : list(figure.rows[0].map(safe));
}

/** No lines if it would not fit. Two lines of axes do not count towards `height`. */
export function figureToText(
  figure: Figure,
  width: number,
  height: number,
  colour: boolean,
): string[] {
  const lines = body(figure, colour);
  const fits = lines.length <= height + 2 &&
    lines.every((line) => stripVTControlCharacters(line).length <= width);
  return fits ? lines : [];
}
