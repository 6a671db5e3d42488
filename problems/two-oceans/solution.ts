import { Grid } from "@shared/grid.ts";

/** The squares that drain to a coast. A set's loop also visits what is added during it. */
function uphillFrom(island: Grid<number>, coast: number[]): Set<number> {
  const reached = new Set(coast);
  for (const cell of reached) {
    for (const next of island.neighbours4(cell)) {
      if (island.get(next) >= island.get(cell)) reached.add(next);
    }
  }
  return reached;
}

/** Climbs from each ocean, against the flow, and keeps what both climbs reach. O(squares). */
export function pacificAtlantic(heights: number[][]): number[][] {
  const island = Grid.from(heights);
  const shore = (row: number, col: number): number[] =>
    island.findAll((_, cell) => island.row(cell) === row || island.col(cell) === col);
  const pacific = uphillFrom(island, shore(0, 0));
  const atlantic = uphillFrom(island, shore(island.rows - 1, island.cols - 1));
  return island.findAll((_, cell) => pacific.has(cell) && atlantic.has(cell))
    .map((cell) => [island.row(cell), island.col(cell)]);
}
