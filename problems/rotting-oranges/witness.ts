import type { Board } from "@shared/authoring/scene.ts";
import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { type Cell, cellsOf, sidesOf } from "@shared/authoring/witness_parts.ts";

const orangesIn = (grid: number[][]): Cell[] =>
  cellsOf(grid).filter(([row, col]) => grid[row][col] > 0);

/** The minute at which each orange rots, or Infinity. */
export const witness: Witness<[grid: number[][]], number[][]> = {
  find(grid) {
    const minutes = grid.map((line) => line.map((value): number => value === 2 ? 0 : Infinity));
    const rotten = cellsOf(grid).filter(([row, col]) => grid[row][col] === 2);
    for (const [r, c] of rotten) {
      for (const [row, col] of sidesOf(grid, [r, c])) {
        if (grid[row][col] !== 1 || minutes[row][col] < Infinity) continue;
        minutes[row][col] = minutes[r][c] + 1;
        rotten.push([row, col]);
      }
    }
    return minutes;
  },
  proves(minutes, grid) {
    const minuteOf = ([row, col]: Cell): number =>
      grid[row][col] > 0 ? minutes[row][col] : Infinity;
    for (const [row, col] of orangesIn(grid)) {
      const due = grid[row][col] === 2
        ? 0
        : 1 + Math.min(...sidesOf(grid, [row, col]).map(minuteOf));
      ensure(minutes[row][col] === due, "an orange rots a minute after its first neighbour");
    }
    const last = Math.max(0, ...orangesIn(grid).map(minuteOf));
    return last < Infinity ? last : -1;
  },
  show(minutes, grid) {
    const [last] = orangesIn(grid).sort(([a, b], [c, d]) => minutes[c][d] - minutes[a][b] || 0);
    const minute = last ? minutes[last[0]][last[1]] : 0;
    const tile: Board["tile"] = (row, col) => {
      if (grid[row][col] === 0) return { text: ".", tone: "plain" };
      if (minutes[row][col] === Infinity) return { text: "∞", tone: "blocked" };
      return { text: String(minutes[row][col]), tone: grid[row][col] === 2 ? "start" : "path" };
    };
    return {
      says: minute === 0
        ? "no orange is fresh"
        : `the orange at (${last}) ${minute < Infinity ? "rots last" : "never rots"}`,
      boards: [{
        title: "The minute at which each orange rots",
        rows: grid.length,
        cols: grid[0].length,
        tile,
      }],
      legend: { start: "rotten at the start", path: "rots", blocked: "stays fresh" },
    };
  },
};
