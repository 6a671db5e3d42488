import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { type Cell, cellsOf, isWalk, sidesOf } from "@shared/authoring/witness_parts.ts";

/** For each cell that reaches one ocean, the next cell on the way. A cell on the coast has itself. */
type Drains = Map<string, Cell>;

const isCoast = (heights: number[][], [row, col]: Cell, ocean: number): boolean =>
  ocean === 0
    ? row === 0 || col === 0
    : row === heights.length - 1 || col === heights[0].length - 1;
const ARROWS: Record<string, string> = {
  "-1,0": "↑",
  "0,1": "→",
  "1,0": "↓",
  "0,-1": "←",
  "0,0": "~",
};

/** The way that water takes to each ocean. */
export const witness: Witness<[heights: number[][]], Drains[]> = {
  find: (heights) =>
    [0, 1].map((ocean) => {
      const reached = cellsOf(heights).filter((cell) => isCoast(heights, cell, ocean));
      const drains = new Map(reached.map((cell) => [String(cell), cell]));
      for (const [r, c] of reached) {
        for (const [row, col] of sidesOf(heights, [r, c])) {
          if (heights[row][col] < heights[r][c] || drains.has(`${row},${col}`)) continue;
          drains.set(`${row},${col}`, [r, c]);
          reached.push([row, col]);
        }
      }
      return drains;
    }),
  proves(oceans, heights) {
    for (const [ocean, drains] of oceans.entries()) {
      const proved = new Set<string>();
      for (const [key, [r, c]] of drains) {
        const [row, col] = key.split(",").map(Number);
        const flows = proved.has(`${r},${c}`) && isWalk([[row, col], [r, c]]) &&
          heights[r][c] <= heights[row][col];
        ensure(flows || isCoast(heights, [row, col], ocean), "water flows down to a coast");
        proved.add(key);
      }
    }
    return cellsOf(heights).filter((cell) => oceans.every((drains) => drains.has(String(cell))));
  },
  show: (oceans, heights) => ({
    says: "the cells that have a way in both maps",
    boards: oceans.map((drains, ocean) => ({
      title: ["To the top or the left", "To the bottom or the right"][ocean],
      rows: heights.length,
      cols: heights[0].length,
      tile(row, col) {
        const next = drains.get(`${row},${col}`),
          both = next && oceans[1 - ocean].has(`${row},${col}`);
        const arrow = next ? ARROWS[`${next[0] - row},${next[1] - col}`] : "";
        return { text: heights[row][col] + arrow, tone: both ? "path" : "plain" };
      },
    })),
    legend: { path: "reaches both" },
    notes: ["An arrow is the way that the water goes, and ~ is the coast."],
  }),
};
