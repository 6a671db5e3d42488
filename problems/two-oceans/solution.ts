import { Grid } from "@shared/grid.ts";

/** The cells that drain to a coast. It keeps its own stack, as the search can be 40,000 deep. */
function uphillFrom(grid: Grid<number>, coast: number[]): Set<number> {
  const reached = new Set(coast), stack = [...coast];
  while (stack.length > 0) {
    const cell = stack.pop()!;
    for (const next of grid.neighbours4(cell)) {
      if (grid.get(next) >= grid.get(cell) && !reached.has(next)) {
        reached.add(next);
        stack.push(next);
      }
    }
  }
  return reached;
}

/**
 * Search uphill from each ocean's coast, against the flow, and keep the cells that both searches
 * reach. O(cells) time and space.
 */
export function pacificAtlantic(heights: number[][]): number[][] {
  const grid = Grid.from(heights);
  const edges = (row: number, col: number): number[] =>
    grid.findAll((_, cell) => grid.row(cell) === row || grid.col(cell) === col);
  const pacific = uphillFrom(grid, edges(0, 0));
  const atlantic = uphillFrom(grid, edges(grid.rows - 1, grid.cols - 1));
  return grid.findAll((_, cell) => pacific.has(cell) && atlantic.has(cell))
    .map((cell) => [grid.row(cell), grid.col(cell)]);
}
