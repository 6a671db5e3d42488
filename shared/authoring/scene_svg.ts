/** Draws a scene as SVG. It paints its own background, so it reads on light and dark pages. */
import { type Board, overview, type Scene, type Tone, TONES, widestText, wrap } from "./scene.ts";
import { oneLine } from "./text.ts";

const MARGIN = 16, LETTER = 8.5, LINE = 22, TILE = 30, GAP = 4, WIDEST_BOARD = 1200;
const INK = "#1f2328";

// Outline and corner differ as well as fill, for readers who cannot tell the fills apart.
const LOOKS: Record<Tone, { fill: string; shape: string; ink: string }> = {
  start: { fill: "#7cc4fa", shape: 'rx="15" stroke="#0550ae" stroke-width="3"', ink: INK },
  goal: { fill: "#ffd066", shape: 'rx="0" stroke="#7d4e00" stroke-width="4"', ink: INK },
  path: { fill: "#8fe3a3", shape: 'rx="6" stroke="#116329" stroke-width="2.5"', ink: INK },
  plain: { fill: "#ffffff", shape: 'rx="3" stroke="#8c959f"', ink: INK },
  faint: { fill: "#e1e5ea", shape: 'rx="3" stroke="#8c959f" stroke-dasharray="3"', ink: "#57606a" },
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
}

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
      sheet.box(middle(col) - width / 2, sheet.y, width, TILE, tone, LOOKS[tone].shape);
      sheet.text(
        middle(col),
        sheet.y + 20,
        text,
        ` text-anchor="middle" fill="${LOOKS[tone].ink}"`,
      );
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

export function sceneToSvg(scene: Scene): string {
  const sheet = new Sheet();
  sheet.paragraph(scene.headline, ' font-weight="bold"');
  for (const board of scene.boards) {
    sheet.y += 8;
    const small = board.rows <= 30 && board.cols <= 40;
    const width = small ? Math.max(TILE, Math.ceil(widestText(board) * LETTER) + 14) : Infinity;
    if (board.cols * (width + GAP) <= WIDEST_BOARD) drawTiles(sheet, board, width);
    else drawOverview(sheet, board);
  }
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
  sheet.y += LINE + GAP;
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
