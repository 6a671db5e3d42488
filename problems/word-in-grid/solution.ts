import { Grid } from "@shared/grid.ts";

/**
 * Backtracking from every cell. A cell is blanked while it is on the path, and restored afterwards,
 * since another path may need it. O(cells × 3^length) time, O(length) space.
 */
export function exist(board: string[][], word: string): boolean {
  const grid = Grid.from(board);
  function dfs(cell: number, i: number): boolean {
    if (grid.get(cell) !== word[i]) return false;
    if (i === word.length - 1) return true;
    grid.set(cell, "");
    const found = grid.neighbours4(cell).some((next) => dfs(next, i + 1));
    grid.set(cell, word[i]);
    return found;
  }
  return grid.find((_, cell) => dfs(cell, 0)) !== undefined;
}
