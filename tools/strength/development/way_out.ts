import { times } from "@shared/authoring/lists.ts";
import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "way-out",
    title: "The fewest steps across a grid of floor and wall, or -1",
    entry: "solve",
    input: { cells: grid(int(0, 1), [1, 100], size(1, 100)) },
    output: int(),
  }),
  examples: [[[[0, 1], [0, 0]]], [[[0, 1], [1, 0]]]],
  right: [(cells: number[][]) => {
    const queue = cells[0][0] === 0 ? [[0, 0, 0]] : [];
    cells[0][0] = 1;
    for (const [r, c, steps] of queue) {
      if (r === cells.length - 1 && c === cells[0].length - 1) return steps;
      for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
        if (cells[y]?.[x] === 0) cells[y][x] = 1, queue.push([y, x, steps + 1]);
      }
    }
    return -1;
  }],
  wrong: {
    "never goes up": {
      solution: (cells: number[][]) => {
        const queue = cells[0][0] === 0 ? [[0, 0, 0]] : [];
        cells[0][0] = 1;
        for (const [r, c, steps] of queue) {
          if (r === cells.length - 1 && c === cells[0].length - 1) return steps;
          for (const [y, x] of [[r + 1, c], [r, c + 1], [r, c - 1]]) {
            if (cells[y]?.[x] === 0) cells[y][x] = 1, queue.push([y, x, steps + 1]);
          }
        }
        return -1;
      },
      witness: () => [["01000", "01010", "00010"].map((row) => [...row].map(Number))],
    },
    "gives up after a long detour": {
      solution: (cells: number[][]) => {
        const queue = cells[0][0] === 0 ? [[0, 0, 0]] : [];
        cells[0][0] = 1;
        for (const [r, c, steps] of queue) {
          if (r === cells.length - 1 && c === cells[0].length - 1) return steps;
          for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
            if (cells[y]?.[x] === 0 && steps < 3 * (cells.length + cells[0].length)) {
              cells[y][x] = 1, queue.push([y, x, steps + 1]);
            }
          }
        }
        return -1;
      },
      witness: () => [
        times(21, (r) => times(21, (c) => Number(r % 2 === 1 && c !== (r % 4 === 1 ? 20 : 0)))),
      ],
    },
  },
};
