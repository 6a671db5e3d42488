import { Grid } from "@shared/grid.ts";

/** Collects the region of every "O" afresh, and looks for a border cell in it. O(cells²) time. */
export function solve(board: string[][]): void {
  const cells = Grid.from(board);
  if (cells.size > 300) throw new RangeError("Too large for the brute force");
  for (const start of cells.findAll((value) => value === "O")) {
    const region = new Set([start]);
    for (const cell of region) {
      for (const next of cells.neighbours4(cell)) if (cells.get(next) === "O") region.add(next);
    }
    if (![...region].some((cell) => cells.isBorder(cell))) {
      board[cells.row(start)][cells.col(start)] = "X";
    }
  }
}
