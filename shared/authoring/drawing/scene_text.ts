/** Draws a scene for a terminal. */
import {
  type Board,
  overview,
  type Scene,
  tilesOf,
  type Tone,
  TONES,
  widestText,
  wrap,
} from "../scene.ts";
import { figureToText } from "./figure_text.ts";
import { oneLine } from "../text/text.ts";

export interface TextOptions {
  width?: number;
  /** The most rows that one board may take. */
  height?: number;
  colour?: boolean;
}

const LOOKS: Record<Tone, { left: string; right: string; dot: string; colour: string }> = {
  start: { left: "(", right: ")", dot: "S", colour: "1;36" },
  goal: { left: "{", right: "}", dot: "G", colour: "1;35" },
  path: { left: "[", right: "]", dot: "*", colour: "1;32" },
  plain: { left: " ", right: " ", dot: "o", colour: "0" },
  faint: { left: "·", right: "·", dot: "·", colour: "2" },
  blocked: { left: "#", right: "#", dot: "#", colour: "31" },
};

type Paint = (text: string, tone: Tone) => string;

function arcLine(board: Board, pitch: number): string {
  let line = "";
  for (const { from, to, label } of board.arcs ?? []) {
    const start = from * pitch + Math.floor((pitch - 1) / 2), inner = (to - from) * pitch - 1;
    line = line.length > start ? `${line.slice(0, start)}┴` : `${line.padEnd(start)}└`;
    const text = oneLine(label, inner);
    line += `${text.padStart(Math.ceil((inner + text.length) / 2), "─").padEnd(inner, "─")}┘`;
  }
  return line;
}

/** The board with every tile's text, or nothing if that would not fit. */
function detailed(board: Board, width: number, height: number, paint: Paint): string[] | undefined {
  if (board.rows > height || board.cols * 4 > width + 1) return undefined;
  const labels = board.rowLabels?.map((label) => `${oneLine(label, 20)} `) ?? [];
  const margin = Math.max(0, ...labels.map((label) => label.length));
  const tiles = tilesOf(board), widest = widestText(tiles), pitch = widest + 3;
  if (margin + board.cols * pitch - 1 > width) return undefined;
  const lines = [oneLine(board.title, width)];
  for (const [row, own] of tiles.entries()) {
    const painted = own.map(({ text, tone }) => {
      const tile = LOOKS[tone].left + oneLine(text, widest) + LOOKS[tone].right;
      const centred = tile.padStart(Math.ceil((widest + 2 + tile.length) / 2)).padEnd(widest + 2);
      return paint(centred, tone);
    });
    lines.push((labels[row] ?? "").padEnd(margin) + painted.join(" "));
  }
  if (board.arcs?.length) lines.push(" ".repeat(margin) + arcLine(board, pitch));
  return lines;
}

/** The lines of the picture, none wider than `width`. An empty scene has none. */
export function sceneToText(scene: Scene, options: TextOptions = {}): string[] {
  const { width = 80, height = 25, colour = false } = options;
  const paint: Paint = (text, tone) => colour ? `\x1b[${LOOKS[tone].colour}m${text}\x1b[0m` : text;
  const prose = (text: string): string[] => wrap(oneLine(text, 400), width);
  const lines = prose(scene.headline);
  let tilesShown = false, dotsShown = false;
  for (const board of scene.boards) {
    const whole = detailed(board, width, height, paint);
    if (whole) {
      tilesShown = true;
      lines.push("", ...whole);
    } else {
      dotsShown = true;
      const { tones, caption } = overview(board, height, width);
      lines.push("", ...prose(caption));
      for (const row of tones) lines.push(row.map((tone) => paint(LOOKS[tone].dot, tone)).join(""));
    }
  }
  for (const figure of scene.figures ?? []) {
    const drawn = figureToText(figure, width, height, colour);
    if (drawn.length > 0) lines.push("", oneLine(figure.title, width), ...drawn);
  }
  lines.push("");
  let legend = "", used = 0;
  for (const tone of TONES.filter((tone) => scene.legend[tone] !== undefined)) {
    const { left, right, dot } = LOOKS[tone];
    const mark = [tilesShown && `${left}x${right}`, dotsShown && dot].filter(Boolean).join(" or ");
    const meaning = oneLine(scene.legend[tone]!, width - mark.length - 1);
    if (used > 0 && used + mark.length + 1 + meaning.length > width) {
      lines.push(legend);
      [legend, used] = ["", 0];
    }
    legend += `${paint(mark, tone)} ${meaning}   `;
    used += mark.length + meaning.length + 4;
  }
  const all = [...lines, legend, ...scene.notes.flatMap(prose)].map((line) => line.trimEnd());
  return all.slice(all.findIndex(Boolean), all.findLastIndex(Boolean) + 1);
}
