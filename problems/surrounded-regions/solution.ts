import { Grid } from "@shared/grid.ts";

/** A search from the border marks the regions that stay, and the rest is filled. O(cells) time. */
export function solve(board: string[][]): void {
  const cells = Grid.from(board), stack = cells.border();
  while (stack.length > 0) {
    const cell = stack.pop()!;
    if (cells.get(cell) !== "O") continue;
    cells.set(cell, "safe");
    stack.push(...cells.neighbours4(cell));
  }
  for (let cell = 0; cell < cells.size; cell++) {
    board[cells.row(cell)][cells.col(cell)] = cells.get(cell) === "safe" ? "O" : "X";
  }
}
