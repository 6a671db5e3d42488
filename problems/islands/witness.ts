import type { Board } from "@shared/authoring/scene.ts";
import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { type Cell, cellsOf, listed, sidesOf } from "@shared/authoring/witness_parts.ts";

/** The islands. Each square but an island's first is next to an earlier one. */
export const witness: Witness<[grid: string[][]], Cell[][]> = {
  find(grid) {
    const islands: Cell[][] = [];
    function take([row, col]: Cell): boolean {
      const isLand = grid[row][col] === "1";
      grid[row][col] = "0";
      return isLand;
    }
    for (const first of cellsOf(grid)) {
      if (!take(first)) continue;
      const island = [first];
      for (const cell of island) island.push(...sidesOf(grid, cell).filter(take));
      islands.push(island);
    }
    return islands.length > 0 ? islands : undefined;
  },
  hasNone: (answer) => answer === 0,
  proves(islands, grid) {
    const owners = grid.map((line) => line.map(() => -1));
    for (const [number, island] of islands.entries()) {
      for (const [i, [row, col]] of island.entries()) {
        const beside = sidesOf(grid, [row, col]).map(([row, col]) => owners[row][col]).filter((
          owner,
        ) => owner >= 0);
        ensure(
          (i === 0 || beside.length > 0) && beside.every((owner) => owner === number),
          "an island is one piece, and touches no other",
        );
        owners[row][col] = number;
      }
    }
    ensure(
      cellsOf(grid).every(([row, col]) => owners[row][col] >= 0 === (grid[row][col] === "1")),
      "the islands are the land",
    );
    return islands.length;
  },
  show(islands, grid) {
    const numbers = grid.map((line) => line.map(() => 0));
    islands.forEach((island, i) => island.forEach(([row, col]) => numbers[row][col] = i + 1));
    const tile: Board["tile"] = (row, col) =>
      numbers[row][col] > 0
        ? { text: String(numbers[row][col]), tone: "path" }
        : { text: "~", tone: "plain" };
    return {
      says: `land in ${islands.length > 1 ? "pieces" : "one piece"} of size ${
        listed(islands.map(({ length }) => length))
      }`,
      boards: [{ title: "grid", rows: grid.length, cols: grid[0].length, tile }],
      legend: { path: "land, with its island's number" },
    };
  },
};
