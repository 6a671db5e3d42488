import { Grid } from "@shared/grid.ts";

/**
 * Backtracking from every tile. A tile is blanked while it is on the path, and gets its letter back
 * afterwards, since another path may need it. O(cells × 3^length) time.
 */
export function exist(board: string[][], word: string): boolean {
  const tiles = Grid.from(board);
  function spells(cell: number, at: number): boolean {
    if (tiles.get(cell) !== word[at]) return false;
    if (at === word.length - 1) return true;
    tiles.set(cell, "");
    const found = tiles.neighbours4(cell).some((next) => spells(next, at + 1));
    tiles.set(cell, word[at]);
    return found;
  }
  return tiles.find((_, cell) => spells(cell, 0)) !== undefined;
}
