/** One description of a picture, which `scene_text.ts` and `scene_svg.ts` both draw. */
import type { Input } from "./contract.ts";
import type { Arc, Figure, Tone } from "./drawing/figure.ts";
import { table } from "./lists.ts";

export type { Arc, Tone };

export interface Tile {
  text: string;
  tone: Tone;
}

/** Tiles are asked for one by one, so a huge board costs no memory. */
export interface Board {
  title: string;
  rows: number;
  cols: number;
  tile(row: number, col: number): Tile;
  rowLabels?: string[];
  arcs?: Arc[];
}

export type TitledFigure = Figure & { title: string };

export interface Scene {
  /** The answer, in a sentence. */
  headline: string;
  boards: Board[];
  /** Drawn after the boards. One that is too large for a terminal is left out there. */
  figures?: TitledFigure[];
  legend: Partial<Record<Tone, string>>;
  /** Short facts that hold even when a board is too large to show whole. */
  notes: string[];
}

/** The export `picture` of `picture.ts`. */
export type Picture<Args extends Input = Input> = (...args: Args) => Scene;

/** Most telling first. */
export const TONES: readonly Tone[] = ["start", "goal", "path", "plain", "faint", "blocked"];

/** Every tile of a board, which must be small. */
export function tilesOf(board: Board): Tile[][] {
  return table(board.rows, board.cols, (row, col) => board.tile(row, col));
}

/** The length of the longest text. */
export function widestText(tiles: Tile[][]): number {
  return Math.max(1, ...tiles.flat().map(({ text }) => text.length));
}

/** A board reduced to tones, in blocks, so that it has at most this many rows and columns. */
export function overview(
  board: Board,
  rows: number,
  cols: number,
): { tones: Tone[][]; caption: string } {
  const high = Math.ceil(board.rows / rows), wide = Math.ceil(board.cols / cols);
  const tones = table(Math.ceil(board.rows / high), Math.ceil(board.cols / wide), (r, c) => {
    const counts = TONES.map(() => 0);
    for (let row = r * high; row < Math.min((r + 1) * high, board.rows); row++) {
      for (let col = c * wide; col < Math.min((c + 1) * wide, board.cols); col++) {
        counts[TONES.indexOf(board.tile(row, col).tone)]++;
      }
    }
    // The witness shows wherever it touches a block. Elsewhere the commonest tone does.
    const witness = counts.slice(0, 3).findIndex((count) => count > 0);
    return TONES[witness >= 0 ? witness : counts.indexOf(Math.max(...counts))];
  });
  const block = high * wide > 1 ? `, one mark for each ${high} by ${wide}` : "";
  return { tones, caption: `${board.title} (${board.rows} by ${board.cols}${block})` };
}

/** Breaks a text at spaces into lines of at most `width` characters. */
export function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{1,${width}}`, "g")) ?? [];
}
