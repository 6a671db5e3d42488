/** Draws a scene as SVG: in parts for a page, or as one file. */
import { type Board, overview, type Scene, tilesOf, TONES, widestText, wrap } from "../scene.ts";
import { oneLine } from "../text/text.ts";
import style from "./drawing.css" with { type: "text" };
import { drawFigure, type Drawing, LETTER, LINE, svgOf, textAt, TILE, tile } from "./figure_svg.ts";
import { Html, tag } from "./markup.ts";

const MARGIN = 16, WIDEST_BOARD = 1200;

export interface Part {
  title: string;
  drawing: Drawing;
}

function overviewPart(board: Board): Part {
  const { tones, caption } = overview(board, 100, 100);
  const side = Math.max(6, Math.min(20, Math.floor(600 / Math.max(tones.length, tones[0].length))));
  const height = tones.length === 1 ? TILE : side, content: Html[] = [];
  for (const [r, row] of tones.entries()) {
    for (let from = 0, to = 1; from < row.length; from = to++) {
      while (row[to] === row[from]) to++;
      const run = { x: from * side, y: r * height, width: (to - from) * side, height };
      content.push(tag(`g.${row[from]}`, tag("rect", [], run)));
    }
  }
  const drawing = { width: tones[0].length * side, height: tones.length * height, content };
  return { title: caption, drawing };
}

function boardPart(board: Board): Part {
  const { title, rows, cols, rowLabels, arcs } = board;
  const tiles = rows <= 30 && cols <= 40 ? tilesOf(board) : undefined;
  if (!tiles || cols * (widestText(tiles) + 2) * LETTER > WIDEST_BOARD) return overviewPart(board);
  const rowHeadings = rowLabels?.map((text) => ({ text }));
  return { title, drawing: drawFigure({ rows: tiles, rowHeadings, arcs }) };
}

/** Its boards and figures, and then a part with no title for each entry of its legend. */
export function sceneParts({ boards, figures = [], legend }: Scene): Part[] {
  const keys = TONES.filter((tone) => legend[tone] !== undefined).map((tone): Part => {
    const sample = tag("g", tile({ text: "", tone }, [16, 16], TILE), { transform: "scale(0.55)" });
    const content = [sample, textAt("text.prose", [26, LINE / 2], legend[tone]!)];
    const width = 28 + legend[tone]!.length * LETTER;
    return { title: "", drawing: { width, height: LINE, content } };
  });
  return [
    ...boards.map(boardPart),
    ...figures.map((figure) => ({ title: figure.title, drawing: drawFigure(figure) })),
    ...keys,
  ];
}

/** The file paints its own background, so it reads on light and dark pages. */
export function sceneToSvg(scene: Scene): string {
  const prose = (text: string, kind: string = "prose"): Drawing[] =>
    wrap(oneLine(text, 400), 72).map((line) => ({
      width: line.length * LETTER,
      height: LINE - 4,
      content: textAt(`text.${kind}`, [0, LINE / 2], line),
    }));
  const drawings = [
    ...prose(scene.headline, "prose.headline"),
    ...sceneParts(scene).flatMap(({ title, drawing }) => [...prose(title), drawing]),
    ...scene.notes.flatMap((note) => prose(note)),
  ];
  let y = MARGIN;
  const stacked = drawings.map(({ height, content }) => {
    const group = tag("g", content, { transform: `translate(${MARGIN} ${y})` });
    y += height + 8;
    return [group, "\n"];
  });
  const width = Math.ceil(Math.max(0, ...drawings.map(({ width }) => width)) + 2 * MARGIN);
  const height = Math.ceil(y + 8), paper = { x: 0.5, y: 0.5, width: width - 1, height: height - 1 };
  const light = style.replace(/\/\*.*\*\/|light-dark\((#\w+), #\w+\)/g, "$1").replace(/\s+/g, " ");
  const content = [
    tag("title", oneLine(scene.headline, 400)),
    tag("style", new Html(light)),
    tag("rect", [], { ...paper, rx: 8, style: "fill: #ffffff" }),
    "\n",
    stacked,
  ];
  return `${svgOf({ width, height, content }).text}\n`;
}
