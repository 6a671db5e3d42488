/** Plain-text tables and Markdown, for a terminal. */
import { wrap } from "@shared/authoring/scene.ts";
import { printable } from "@shared/authoring/text/text.ts";
import { bold, dim, screenSize } from "../system/terminal.ts";

/** Columns two spaces apart, under a dim heading. Those in `right` are aligned right. */
export function table(rows: string[][], right: number[] = []): string[] {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => (row[i] ?? "").length)));
  const lines = rows.map((row) =>
    row.map((cell, i) => right.includes(i) ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))
      .join("  ").trimEnd()
  );
  return [dim(lines[0]), ...lines.slice(1)];
}

/** Without the marks of code, bold text and links. */
function plain(text: string): string {
  return text.replace(
    /`([^`]*)`|\[([^[\]]+)\]\([^\s)]+\)|\*\*/g,
    (_, code, label = "") => code ?? plain(label),
  );
}

/** A paragraph that is wrapped to the screen, with each line indented. */
export function indented(text: string, spaces: number = 2): string[] {
  return wrap(text, screenSize().columns - spaces).map((line) => " ".repeat(spaces) + line);
}

/** A fenced block of code, or else the text up to a blank line or a fence. */
const BLOCK = /^```(.*)\n([^]*?)\n```$|\S[^]*?(?=\n\n|\n```|(?![^]))/gm;

function blockLines([block, label, code]: RegExpMatchArray): string[] {
  if (code !== undefined) {
    const lines = code.split("\n").map((line) => `    ${line}`);
    return label === "input" || label === "output" ? [dim(label), ...lines] : lines;
  }
  if (block.startsWith("#")) return [bold(plain(block.trim().replace(/^#+ /, "")))];
  if (block.startsWith("|")) {
    const cells = (row: string): string[] =>
      row.split(/(?<!\\)\|/).slice(1, -1).map((cell) => plain(cell.trim().replaceAll("\\|", "|")));
    return table(block.trim().split("\n").toSpliced(1, 1).map(cells)).map((line) => `    ${line}`);
  }
  return block.trim().split(/\n(?=- |\d+\. )/).flatMap((item) => {
    const indent = " ".repeat(item.match(/^(- |\d+\. )/)?.[0].length ?? 0);
    const width = Math.min(screenSize().columns, 100) - indent.length;
    const text = plain(item.replace(/\s*\n\s*/g, " "));
    return wrap(text, width).map((line, i) => i > 0 ? indent + line : line);
  });
}

/** Enough Markdown for our statements, hints, editorials and lessons. */
export function markdown(source: string): string[] {
  const blocks = [...printable(source).replace(/<!--[^]*?-->/g, "").matchAll(BLOCK)];
  return blocks.filter(([block]) => !block.startsWith("!["))
    .flatMap((block) => ["", ...blockLines(block)]).slice(1);
}
