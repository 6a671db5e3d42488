/** Draws one figure for a terminal. */
import { stripVTControlCharacters, styleText } from "node:util";
import { type Cell, type Figure, placeTicks, placeTree } from "./scene_figure.ts";
import { oneLine } from "../text/text.ts";

const LONGEST_TEXT = 24;

const safe = (text: string): string => oneLine(text, LONGEST_TEXT);

/** The line with a text written over it, from a place on. */
function over(line: string, place: number, text: string): string {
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
  const width = Math.max(String(cols - 1).length, ...cells.map(({ text }) => safe(text).length));
  const margin = String(rows.length - 1).length;
  const marks = cells.some(({ changed }) => changed);
  function shown({ text, blank, changed }: Cell): string {
    const bare = changed ? `[${safe(text)}]` : safe(text) + (marks ? " " : "");
    const padded = bare.padStart(width + (marks ? 2 : 1));
    if (!colour || !(changed || blank)) return padded;
    return styleText(changed ? ["bold", "green"] : "dim", padded, { validateStream: false });
  }
  const header = Array.from({ length: cols }, (_, col) => shown({ text: String(col) })).join("");
  return [
    `${" ".repeat(margin)}  ${header}`,
    `${" ".repeat(margin)} ┌${"─".repeat(header.length)}`,
    ...rows.map((row, r) => `${String(r).padStart(margin)} │${row.map(shown).join("")}`),
  ];
}

function tree(levels: (number | null)[], nary?: boolean): string[] {
  const lines: string[] = [];
  for (const { text, depth, from, children } of placeTree(levels, nary)) {
    let line = lines[depth] ?? "";
    const middles = children.map((child) => child.from + (child.text.length >> 1));
    const left = Math.min(from, ...middles), right = Math.max(from, ...middles);
    line = over(line, left, "─".repeat(right - left));
    for (const middle of middles) {
      line = over(line, middle, middle === left ? "┌" : middle === right ? "┐" : "┬");
    }
    lines[depth] = over(line, from, text);
  }
  return lines;
}

function intervals(spans: number[][], ticks: number[]): string[] {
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
  switch (figure.kind) {
    case "list":
      return list(figure.items.map(safe));
    case "linked":
      return [[...figure.items.map(safe), figure.end ?? "null"].join(" → ")];
    case "grid":
      return grid(figure.rows, colour);
    case "tree":
      return tree(figure.levels, figure.nary);
    case "intervals":
      return intervals(figure.spans, figure.ticks);
  }
}

/** The figure under its title, or no lines if it would not fit. Two lines of axes come free. */
export function figureToText(
  figure: Figure,
  width: number,
  height: number,
  colour: boolean,
): string[] {
  const lines = body(figure, colour);
  const fits = lines.length <= height + 2 &&
    lines.every((line) => stripVTControlCharacters(line).length <= width);
  return fits ? [oneLine(figure.title, width), ...lines] : [];
}
