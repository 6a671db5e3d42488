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

/** Enough Markdown for our statements, hints, editorials and lessons. */
export function markdown(source: string): string[] {
  const width = Math.min(screenSize().columns, 100);
  const lines: string[] = [];
  for (
    const part of printable(source).replace(/<!--[^]*?-->/g, "").split(
      /^(```.*\n[^]*?\n```)$/m,
    )
  ) {
    const [, label, code] = part.match(/^```(.*)\n([^]*)\n```$/) ?? [];
    if (code !== undefined) {
      if (label === "input" || label === "output") lines.push(dim(label));
      lines.push(...code.split("\n").map((line) => `    ${line}`), "");
      continue;
    }
    for (const block of part.split(/\n{2,}/).map((block) => block.trim())) {
      if (block === "" || block.startsWith("![")) continue;
      if (block.startsWith("#")) {
        lines.push(bold(plain(block.replace(/^#+ /, ""))), "");
        continue;
      }
      if (block.startsWith("|")) {
        const rows = block.split("\n").toSpliced(1, 1)
          .map((row) =>
            row.split(/(?<!\\)\|/).slice(1, -1).map((cell) =>
              plain(cell.trim().replaceAll("\\|", "|"))
            )
          );
        lines.push(...table(rows).map((line) => `    ${line}`), "");
        continue;
      }
      for (const item of block.split(/\n(?=- |\d+\. )/)) {
        const indent = " ".repeat(item.match(/^(- |\d+\. )/)?.[0].length ?? 0);
        const text = plain(item.replace(/\s*\n\s*/g, " "));
        lines.push(
          ...wrap(text, width - indent.length).map((line, i) => i > 0 ? indent + line : line),
        );
      }
      lines.push("");
    }
  }
  return lines.slice(0, -1);
}
