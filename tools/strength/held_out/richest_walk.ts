import { defineProblem, grid, int, only, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const mine = only(
  grid(int(0, 100), size(1, 15), size(1, 15)),
  "at most 25 cells with gold",
  (rows) => rows.flat().filter(Boolean).length <= 25,
  (rows) => {
    let left = 25;
    return rows.map((row) => row.map((gold) => gold && left-- > 0 ? gold : 0));
  },
);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "richest-walk",
    title: "The most gold on a walk that enters no empty cell and none twice",
    entry: "solve",
    input: { cells: mine },
    output: int(),
  }),
  examples: [[[[0, 4, 0], [3, 8, 6], [0, 9, 0]]], [[[1, 2, 3]]]],
  right: [(cells: number[][]) => {
    const gold: number[] = [], spots: number[][] = [];
    cells.forEach((row, r) => row.forEach((x, c) => x && gold.push(x) && spots.push([r, c])));
    const near = spots.map(([r, c]) =>
      [...spots.keys()].filter((i) => Math.abs(spots[i][0] - r) + Math.abs(spots[i][1] - c) === 1)
    );
    const walk = (at: number, used: number): number => {
      let best = 0;
      for (const to of near[at]) {
        if (!(used >> to & 1)) best = Math.max(best, walk(to, used | 1 << to));
      }
      return best + gold[at];
    };
    const starts = [...gold.keys()];
    return Math.max(0, ...starts.map((at) => walk(at, 1 << at)));
  }, (cells: number[][]) => {
    const width = cells[0].length + 1,
      flat = [
        ...Array(width).fill(0),
        ...cells.flatMap((row) => [...row, 0]),
        ...Array(width).fill(0),
      ];
    const total = flat.reduce((a, b) => a + b), steps = [1, -1, width, -width];
    let best = 0;
    for (let first = 0; first < flat.length; first++) {
      if (!flat[first]) continue;
      const path = [first], tried = [0], used = new Uint8Array(flat.length);
      let sum = flat[first];
      used[first] = 1;
      while (path.length && best < total) {
        best = Math.max(best, sum);
        const top = path.length - 1, at = path[top];
        if (tried[top] === 4) {
          used[at] = 0;
          sum -= flat[at];
          path.pop();
          tried.pop();
          continue;
        }
        const to = at + steps[tried[top]++];
        if (!flat[to] || used[to]) continue;
        used[to] = 1;
        sum += flat[to];
        path.push(to);
        tried.push(0);
      }
    }
    return best;
  }],
  wrong: {
    "always steps to the richest neighbour": {
      solution: (cells: number[][]) => {
        const gold: number[] = [], spots: number[][] = [];
        cells.forEach((row, r) => row.forEach((x, c) => x && gold.push(x) && spots.push([r, c])));
        const near = spots.map(([r, c]) =>
          [...spots.keys()].filter((i) =>
            Math.abs(spots[i][0] - r) + Math.abs(spots[i][1] - c) === 1
          )
        );
        const walk = (at: number, used: number): number => {
          let best = 0;
          const [to] = near[at].filter((i) => !(used >> i & 1)).sort((a, b) => gold[b] - gold[a]);
          if (to !== undefined) best = walk(to, used | 1 << to);
          return best + gold[at];
        };
        const starts = [...gold.keys()];
        return Math.max(0, ...starts.map((at) => walk(at, 1 << at)));
      },
      witness: () => [[[0, 0, 5, 0, 5, 0, 0], [9, 1, 1, 1, 1, 1, 9]]],
    },
    "forgets a mine with no gold": {
      solution: (cells: number[][]) => {
        const gold: number[] = [], spots: number[][] = [];
        cells.forEach((row, r) => row.forEach((x, c) => x && gold.push(x) && spots.push([r, c])));
        const near = spots.map(([r, c]) =>
          [...spots.keys()].filter((i) =>
            Math.abs(spots[i][0] - r) + Math.abs(spots[i][1] - c) === 1
          )
        );
        const walk = (at: number, used: number): number => {
          let best = 0;
          for (const to of near[at]) {
            if (!(used >> to & 1)) best = Math.max(best, walk(to, used | 1 << to));
          }
          return best + gold[at];
        };
        const starts = [...gold.keys()];
        return Math.max(...starts.map((at) => walk(at, 1 << at)));
      },
      witness: () => [[[0]]],
    },
    "sly: starts only at dead ends if there are any": {
      solution: (cells: number[][]) => {
        const gold: number[] = [], spots: number[][] = [];
        cells.forEach((row, r) => row.forEach((x, c) => x && gold.push(x) && spots.push([r, c])));
        const near = spots.map(([r, c]) =>
          [...spots.keys()].filter((i) =>
            Math.abs(spots[i][0] - r) + Math.abs(spots[i][1] - c) === 1
          )
        );
        const walk = (at: number, used: number): number => {
          let best = 0;
          for (const to of near[at]) {
            if (!(used >> to & 1)) best = Math.max(best, walk(to, used | 1 << to));
          }
          return best + gold[at];
        };
        const ends = [...gold.keys()].filter((at) => near[at].length < 2);
        const starts = ends.length ? ends : [...gold.keys()];
        return Math.max(0, ...starts.map((at) => walk(at, 1 << at)));
      },
      witness: () => [[[9, 9, 0, 1, 0, 9, 9], [9, 9, 9, 9, 9, 9, 9]]],
    },
  },
};
