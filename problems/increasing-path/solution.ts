import { Grid } from "@shared/grid.ts";

/** Depth-first search with a memo of the longest path from each cell. O(m × n) time. */
export function longestIncreasingPath(matrix: number[][]): number {
  const grid = Grid.from(matrix), memo = new Map<number, number>();

  function longestFrom(cell: number): number {
    if (memo.has(cell)) return memo.get(cell)!;
    let length = 1;
    for (const next of grid.neighbours4(cell)) {
      if (grid.get(next) > grid.get(cell)) length = Math.max(length, 1 + longestFrom(next));
    }
    memo.set(cell, length);
    return length;
  }

  let longest = 0;
  for (let cell = 0; cell < grid.size; cell++) longest = Math.max(longest, longestFrom(cell));
  return longest;
}
