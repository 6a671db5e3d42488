import { times } from "@shared/authoring/lists.ts";
import { occurring } from "@shared/authoring/promises.ts";
import { calc, defineProblem, grid, int, list, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const rows = size(1, 10_000);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "nearest-zero",
    title: "The steps from each cell to the nearest zero",
    entry: "solve",
    input: {
      cells: occurring(grid(int(0, 1), rows, size(1, calc([rows], (r) => 10_000 / r))), [0], [
        1,
        10_000,
      ]),
    },
    output: list(list(int())),
  }),
  examples: [[[[0, 0, 0], [0, 1, 0], [1, 1, 1]]], [[[0, 1]]]],
  right: [(cells: number[][]) => {
    const out = cells.map((row) => row.map((x): number => x ? -1 : 0)), queue: number[][] = [];
    cells.forEach((row, r) => row.forEach((x, c) => x || queue.push([r, c])));
    for (const [r, c] of queue) {
      for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
        if (out[y]?.[x] !== -1) continue;
        out[y][x] = out[r][c] + 1;
        queue.push([y, x]);
      }
    }
    return out;
  }, (cells: number[][]) => {
    const m = cells.length, n = cells[0].length, far = m + n;
    const out = cells.map((row) => row.map((x): number => x ? far : 0));
    const relax = (r: number, c: number, d: number) => {
      out[r][c] = Math.min(out[r][c], (out[r + d]?.[c] ?? far) + 1, (out[r][c + d] ?? far) + 1);
    };
    for (let r = 0; r < m; r++) for (let c = 0; c < n; c++) relax(r, c, -1);
    for (let r = m - 1; r >= 0; r--) for (let c = n - 1; c >= 0; c--) relax(r, c, 1);
    return out;
  }],
  wrong: {
    "makes its second sweep forwards too": {
      solution: (cells: number[][]) => {
        const m = cells.length, n = cells[0].length, far = m + n;
        const out = cells.map((row) => row.map((x): number => x ? far : 0));
        const relax = (r: number, c: number, d: number) => {
          out[r][c] = Math.min(out[r][c], (out[r + d]?.[c] ?? far) + 1, (out[r][c + d] ?? far) + 1);
        };
        for (let r = 0; r < m; r++) for (let c = 0; c < n; c++) relax(r, c, -1);
        for (let r = 0; r < m; r++) for (let c = 0; c < n; c++) relax(r, c, 1);
        return out;
      },
      witness: () => [[[1, 1, 0]]],
    },
    "sly: takes the longer side for the greatest distance": {
      solution: (cells: number[][]) => {
        const m = cells.length, n = cells[0].length, far = Math.max(m, n);
        const out = cells.map((row) => row.map((x): number => x ? far : 0));
        const relax = (r: number, c: number, d: number) => {
          out[r][c] = Math.min(out[r][c], (out[r + d]?.[c] ?? far) + 1, (out[r][c + d] ?? far) + 1);
        };
        for (let r = 0; r < m; r++) for (let c = 0; c < n; c++) relax(r, c, -1);
        for (let r = m - 1; r >= 0; r--) for (let c = n - 1; c >= 0; c--) relax(r, c, 1);
        return out;
      },
      witness: () => [[[0, 1, 1], [1, 1, 1], [1, 1, 1]]],
    },
    "sly: takes a thousand steps for far enough": {
      solution: (cells: number[][]) => {
        const m = cells.length, n = cells[0].length, far = 1000;
        const out = cells.map((row) => row.map((x): number => x ? far : 0));
        const relax = (r: number, c: number, d: number) => {
          out[r][c] = Math.min(out[r][c], (out[r + d]?.[c] ?? far) + 1, (out[r][c + d] ?? far) + 1);
        };
        for (let r = 0; r < m; r++) for (let c = 0; c < n; c++) relax(r, c, -1);
        for (let r = m - 1; r >= 0; r--) for (let c = n - 1; c >= 0; c--) relax(r, c, 1);
        return out;
      },
      witness: () => [[times(1500, (i) => i ? 1 : 0)]],
    },
  },
};
