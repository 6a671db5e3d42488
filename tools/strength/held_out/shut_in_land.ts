import { table } from "@shared/authoring/lists.ts";
import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "shut-in-land",
    title: "The land cells from which no walk leaves the grid",
    entry: "solve",
    input: { cells: grid(int(0, 1), size(1, 500), size(1, 500)) },
    output: int(),
  }),
  examples: [[[[0, 0, 0, 0, 0], [1, 0, 1, 1, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0]]], [[[0, 1, 0], [
    0,
    1,
    0,
  ], [0, 0, 0]]]],
  right: [(cells: number[][]) => {
    const m = cells.length, n = cells[0].length, seen = new Set<unknown>(), stack: number[] = [];
    const key = (r: number, c: number) => r * n + c;
    const visit = (r: number, c: number) => {
      if (r < 0 || c < 0 || r >= m || c >= n || !cells[r][c] || seen.has(key(r, c))) return;
      seen.add(key(r, c));
      stack.push(c, r);
    };
    for (let r = 0; r < m; r++) {
      visit(r, 0);
      visit(r, n - 1);
    }
    for (let c = 0; c < n; c++) {
      visit(0, c);
      visit(m - 1, c);
    }
    while (stack.length) {
      const r = stack.pop()!, c = stack.pop()!;
      visit(r + 1, c);
      visit(r - 1, c);
      visit(r, c + 1);
      visit(r, c - 1);
    }
    return cells.reduce(
      (sum, row, r) => sum + row.filter((x, c) => x && !seen.has(key(r, c))).length,
      0,
    );
  }, (cells: number[][]) => {
    const m = cells.length, n = cells[0].length, up = new Int32Array(m * n + 1).map((_, i) => i);
    const find = (x: number) => {
      while (up[x] !== x) x = up[x] = up[up[x]];
      return x;
    };
    const join = (a: number, b: number) => up[find(a)] = find(b);
    cells.forEach((row, r) =>
      row.forEach((land, c) => {
        if (!land) return;
        if (!r || !c || r === m - 1 || c === n - 1) join(r * n + c, m * n);
        if (r && cells[r - 1][c]) join(r * n + c, r * n + c - n);
        if (c && row[c - 1]) join(r * n + c, r * n + c - 1);
      })
    );
    return cells.reduce(
      (sum, row, r) => sum + row.filter((x, c) => x && find(r * n + c) !== find(m * n)).length,
      0,
    );
  }],
  wrong: {
    "takes the grid to be square along its top and bottom": {
      solution: (cells: number[][]) => {
        const m = cells.length,
          n = cells[0].length,
          seen = new Set<unknown>(),
          stack: number[] = [];
        const key = (r: number, c: number) => r * n + c;
        const visit = (r: number, c: number) => {
          if (r < 0 || c < 0 || r >= m || c >= n || !cells[r][c] || seen.has(key(r, c))) return;
          seen.add(key(r, c));
          stack.push(c, r);
        };
        for (let r = 0; r < m; r++) {
          visit(r, 0);
          visit(r, n - 1);
        }
        for (let c = 0; c < m; c++) {
          visit(0, c);
          visit(m - 1, c);
        }
        while (stack.length) {
          const r = stack.pop()!, c = stack.pop()!;
          visit(r + 1, c);
          visit(r - 1, c);
          visit(r, c + 1);
          visit(r, c - 1);
        }
        return cells.reduce(
          (sum, row, r) => sum + row.filter((x, c) => x && !seen.has(key(r, c))).length,
          0,
        );
      },
      witness: () => [[[0, 0, 1, 0], [0, 0, 0, 0]]],
    },
    "sly: joins a row and a column into a key with nothing between": {
      solution: (cells: number[][]) => {
        const m = cells.length,
          n = cells[0].length,
          seen = new Set<unknown>(),
          stack: number[] = [];
        const key = (r: number, c: number) => `${r}${c}`;
        const visit = (r: number, c: number) => {
          if (r < 0 || c < 0 || r >= m || c >= n || !cells[r][c] || seen.has(key(r, c))) return;
          seen.add(key(r, c));
          stack.push(c, r);
        };
        for (let r = 0; r < m; r++) {
          visit(r, 0);
          visit(r, n - 1);
        }
        for (let c = 0; c < n; c++) {
          visit(0, c);
          visit(m - 1, c);
        }
        while (stack.length) {
          const r = stack.pop()!, c = stack.pop()!;
          visit(r + 1, c);
          visit(r - 1, c);
          visit(r, c + 1);
          visit(r, c - 1);
        }
        return cells.reduce(
          (sum, row, r) => sum + row.filter((x, c) => x && !seen.has(key(r, c))).length,
          0,
        );
      },
      witness:
        () => [table(13, 13, (r, c) => (r === 11 && c === 0) || (r === 1 && c === 10) ? 1 : 0)],
    },
    "sly: spreads from the edge for at most ten sweeps": {
      solution: (cells: number[][]) => {
        const m = cells.length, n = cells[0].length;
        const isFree = (r: number, c: number) => (cells[r]?.[c] ?? 2) === 2;
        for (let sweep = 0; sweep < 10; sweep++) {
          for (let i = 0; i < m * n; i++) {
            const at = sweep % 2 ? m * n - 1 - i : i, r = Math.floor(at / n), c = at % n;
            if (cells[r][c] !== 1) continue;
            if (isFree(r + 1, c) || isFree(r - 1, c) || isFree(r, c + 1) || isFree(r, c - 1)) {
              cells[r][c] = 2;
            }
          }
        }
        return cells.flat().filter((x) => x === 1).length;
      },
      witness: () => [
        table(41, 41, (r, c) =>
          (r === 1 && c === 0) ||
            (r > 0 && r < 40 && c > 0 && c < 40 && (r % 2 === 1 || c === (r % 4 ? 39 : 1)))
            ? 1
            : 0),
      ],
    },
  },
};
