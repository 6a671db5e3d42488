/** Draws a scene as SVG. It paints its own background, so it reads on light and dark pages. */
import { type Board, overview, type Scene, type Tone, TONES, widestText, wrap } from "../scene.ts";
import { type Cell, type Figure, placeTicks, placeTree } from "./scene_figure.ts";
import { oneLine } from "../text/text.ts";

const MARGIN = 16, LETTER = 8.5, LINE = 22, TILE = 30, GAP = 4, WIDEST_BOARD = 1200;
const INK = "#1f2328", FAINT_INK = "#57606a";

// Outline and corner differ as well as fill, for readers who cannot tell the fills apart.
const LOOKS: Record<Tone, { fill: string; shape: string; ink: string }> = {
  start: { fill: "#7cc4fa", shape: 'rx="15" stroke="#0550ae" stroke-width="3"', ink: INK },
  goal: { fill: "#ffd066", shape: 'rx="0" stroke="#7d4e00" stroke-width="4"', ink: INK },
  path: { fill: "#8fe3a3", shape: 'rx="6" stroke="#116329" stroke-width="2.5"', ink: INK },
  plain: { fill: "#ffffff", shape: 'rx="3" stroke="#8c959f"', ink: INK },
  faint: { fill: "#e1e5ea", shape: 'rx="3" stroke="#8c959f" stroke-dasharray="3"', ink: FAINT_INK },
  blocked: { fill: "#424a53", shape: 'rx="3"', ink: "#ffffff" },
};

function escape(text: string): string {
  return oneLine(text, 400).replace(
    /[&<>"'\ufffe\uffff]/g,
    (mark) => mark > "~" ? "\ufffd" : `&#${mark.charCodeAt(0)};`,
  );
}

/** Stacks things from the top, and remembers how wide they got. */
class Sheet {
  readonly parts: string[] = [];
  y = MARGIN;
  right = 0;

  text(x: number, y: number, text: string, attributes: string = ""): void {
    this.parts.push(`<text x="${x}" y="${y}"${attributes}>${escape(text)}</text>`);
  }

  paragraph(text: string, attributes: string = ""): void {
    for (const line of wrap(oneLine(text, 400), 72)) {
      this.text(MARGIN, this.y + 15, line, attributes);
      this.right = Math.max(this.right, MARGIN + line.length * LETTER);
      this.y += LINE;
    }
  }

  box(x: number, y: number, width: number, height: number, tone: Tone, shape: string): void {
    const place = `x="${x}" y="${y}" width="${width}" height="${height}"`;
    this.parts.push(`<rect ${place} fill="${LOOKS[tone].fill}" ${shape}/>`);
    this.right = Math.max(this.right, x + width);
  }

  /** A box with its text, centred on `x`. */
  tile(x: number, y: number, width: number, text: string, tone: Tone): void {
    this.box(x - width / 2, y, width, TILE, tone, LOOKS[tone].shape);
    this.text(x, y + 20, text, ` text-anchor="middle" fill="${LOOKS[tone].ink}"`);
  }

  /** An index or a tick, centred on `x`. */
  label(x: number, y: number, text: string): void {
    this.text(x, y, text, ` text-anchor="middle" font-size="12" fill="${FAINT_INK}"`);
    this.right = Math.max(this.right, x + text.length * LETTER / 2);
  }

  line(path: string, width: number = 1.5): void {
    this.parts.push(
      `<path d="${path}" fill="none" stroke="${FAINT_INK}" stroke-width="${width}"/>`,
    );
  }
}

const tileWidth = (letters: number): number => Math.max(TILE, Math.ceil(letters * LETTER) + 14);

function drawTiles(sheet: Sheet, board: Board, width: number): void {
  sheet.paragraph(board.title);
  const labels = board.rowLabels ?? [];
  const left = MARGIN + Math.max(0, ...labels.map((label) => (label.length + 1) * LETTER));
  const middle = (col: number): number => left + col * (width + GAP) + width / 2;
  if (board.arcs?.length) sheet.y += 38;
  for (const { from, to, label } of board.arcs ?? []) {
    const between = (middle(from) + middle(to)) / 2;
    const curve = `M${middle(from)} ${sheet.y} Q${between} ${sheet.y - 40} ${
      middle(to)
    } ${sheet.y}`;
    sheet.parts.push(`<path d="${curve}" fill="none" stroke="#116329" stroke-width="2"/>`);
    sheet.text(between, sheet.y - 25, label, ' text-anchor="middle"');
  }
  for (let row = 0; row < board.rows; row++, sheet.y += TILE + GAP) {
    if (labels[row]) sheet.text(MARGIN, sheet.y + 20, labels[row]);
    for (let col = 0; col < board.cols; col++) {
      const { text, tone } = board.tile(row, col);
      sheet.tile(middle(col), sheet.y, width, text, tone);
    }
  }
}

function drawOverview(sheet: Sheet, board: Board): void {
  const { tones, caption } = overview(board, 100, 100);
  const side = Math.max(6, Math.min(20, Math.floor(600 / Math.max(tones.length, tones[0].length))));
  const height = tones.length === 1 ? TILE : side;
  sheet.paragraph(caption);
  for (const row of tones) {
    for (let from = 0, to = 1; from < row.length; from = to++) {
      while (row[to] === row[from]) to++;
      const outline = row[from] === "start" || row[from] === "goal" ? `stroke="${INK}"` : "";
      sheet.box(MARGIN + from * side, sheet.y, (to - from) * side, height, row[from], outline);
    }
    sheet.y += height;
  }
}

function drawCells(sheet: Sheet, rows: Cell[][], rowLabels: boolean): void {
  const shown = (text: string): string => oneLine(text, 24);
  const width = tileWidth(Math.max(...rows.flat().map(({ text }) => shown(text).length)));
  const middle = (col: number): number =>
    MARGIN + (rowLabels ? LINE : 0) + col * (width + GAP) + width / 2;
  const cols = Math.max(...rows.map((row) => row.length));
  for (let col = 0; col < cols; col++) sheet.label(middle(col), sheet.y + 12, String(col));
  sheet.y += 18;
  for (const [r, row] of rows.entries()) {
    if (rowLabels) sheet.label(MARGIN + 8, sheet.y + 19, String(r));
    for (const [col, { text, blank, changed }] of row.entries()) {
      const tone = changed ? "path" : blank ? "faint" : "plain";
      sheet.tile(middle(col), sheet.y, width, shown(text), tone);
    }
    sheet.y += TILE + GAP;
  }
}

function drawLinked(sheet: Sheet, items: string[], end: string = "null"): void {
  let x = MARGIN;
  for (const text of items) {
    const width = tileWidth(text.length);
    sheet.tile(x + width / 2, sheet.y, width, text, "plain");
    sheet.line(`M${x + width} ${sheet.y + TILE / 2} h${LINE - 2} m-6 -4 l6 4 l-6 4`);
    x += width + LINE;
  }
  sheet.label(x + end.length * LETTER / 2, sheet.y + 19, end);
  sheet.y += TILE + GAP;
}

function drawTree(sheet: Sheet, levels: (number | null)[], nary?: boolean): void {
  const nodes = placeTree(levels, nary), top = sheet.y, step = TILE + LINE;
  const middle = ({ from, text }: typeof nodes[0]): number =>
    MARGIN + 8 + (from + text.length / 2) * 14;
  for (const node of nodes) {
    const y = top + node.depth * step;
    for (const child of node.children) {
      sheet.line(`M${middle(node)} ${y + TILE} L${middle(child)} ${y + step}`);
    }
    sheet.tile(middle(node), y, tileWidth(node.text.length), node.text, "plain");
    sheet.y = Math.max(sheet.y, y + TILE + GAP);
  }
}

function drawIntervals(sheet: Sheet, spans: number[][], ticks: number[]): void {
  const places = placeTicks(ticks), axis = sheet.y + spans.length * LINE + GAP;
  const longest = Math.max(...ticks.map((tick) => String(tick).length));
  const x = (tick: number): number => MARGIN + longest * LETTER / 2 + places.get(tick)! * 12;
  for (const tick of ticks) {
    sheet.line(`M${x(tick)} ${sheet.y} V${axis + GAP}`, 0.4);
    sheet.label(x(tick), axis + 18, String(tick));
  }
  sheet.line(`M${x(ticks[0])} ${axis} H${x(ticks.at(-1)!)}`);
  for (const [i, [from, to]] of spans.entries()) {
    const y = sheet.y + i * LINE + GAP;
    sheet.box(x(from) - 2, y, x(to) - x(from) + 4, 12, "start", `rx="3" stroke="${INK}"`);
  }
  sheet.y = axis + LINE + GAP;
}

function drawFigure(sheet: Sheet, figure: Figure): void {
  sheet.y += 8;
  sheet.paragraph(figure.title);
  switch (figure.kind) {
    case "list":
      return drawCells(sheet, [figure.items.map((text) => ({ text }))], false);
    case "linked":
      return drawLinked(sheet, figure.items, figure.end);
    case "grid":
      return drawCells(sheet, figure.rows, true);
    case "tree":
      return drawTree(sheet, figure.levels, figure.nary);
    case "intervals":
      return drawIntervals(sheet, figure.spans, figure.ticks);
  }
}

export function sceneToSvg(scene: Scene): string {
  const sheet = new Sheet();
  sheet.paragraph(scene.headline, ' font-weight="bold"');
  for (const board of scene.boards) {
    sheet.y += 8;
    const small = board.rows <= 30 && board.cols <= 40;
    const width = small ? tileWidth(widestText(board)) : Infinity;
    if (board.cols * (width + GAP) <= WIDEST_BOARD) drawTiles(sheet, board, width);
    else drawOverview(sheet, board);
  }
  for (const figure of scene.figures ?? []) drawFigure(sheet, figure);
  sheet.y += 12;
  let x = MARGIN;
  for (const tone of TONES.filter((tone) => scene.legend[tone] !== undefined)) {
    const meaning = scene.legend[tone]!, width = 26 + meaning.length * LETTER;
    if (x > MARGIN && x + width > Math.max(sheet.right, 400)) {
      x = MARGIN;
      sheet.y += LINE + GAP;
    }
    sheet.box(x, sheet.y, 18, 18, tone, LOOKS[tone].shape);
    sheet.text(x + 26, sheet.y + 14, meaning);
    sheet.right = Math.max(sheet.right, x + width);
    x += width + 18;
  }
  if (x > MARGIN) sheet.y += LINE + GAP;
  for (const note of scene.notes) sheet.paragraph(note);

  const width = Math.ceil(sheet.right + MARGIN), height = sheet.y + MARGIN - GAP;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" role="img" font-size="14" fill="${INK}" ` +
    `font-family="ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace">`,
    `<title>${escape(scene.headline)}</title>`,
    `<rect x="0.5" y="0.5" width="${width - 1}" height="${height - 1}" rx="8" fill="#f6f8fa" ` +
    `stroke="#8c959f"/>`,
    ...sheet.parts,
    "</svg>\n",
  ].join("\n");
}
