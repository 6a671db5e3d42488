import { Grid } from "@shared/grid.ts";

/** Removes the cells with no lower neighbour, layer by layer, so it needs no stack. O(m × n) time. */
export function longestIncreasingPath(matrix: number[][]): number {
  const grid = Grid.from(matrix);
  const lower = grid.map((value, cell) =>
    grid.neighbours4(cell).filter((next) => grid.get(next) < value).length
  );
  let layers = 0;
  for (let layer = lower.findAll((count) => count === 0); layer.length > 0; layers++) {
    const freed: number[] = [];
    for (const cell of layer) {
      for (const next of grid.neighbours4(cell)) {
        if (grid.get(next) <= grid.get(cell)) continue;
        lower.set(next, lower.get(next) - 1);
        if (lower.get(next) === 0) freed.push(next);
      }
    }
    layer = freed;
  }
  return layers;
}
