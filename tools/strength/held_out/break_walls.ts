import { times } from "@shared/authoring/lists.ts";
import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "break-walls",
    title: "The fewest steps between corners, breaking at most k walls",
    entry: "solve",
    input: { cells: grid(int(0, 1), size(1, 40), size(1, 40)), k: int(1, 1600) },
    output: int(),
    promise: "both corners are open",
    where: ({ cells }) => !cells[0][0] && !cells.at(-1)!.at(-1),
    repair: ({ cells, k }) => ({
      cells: cells.map((row, r) =>
        row.map((x, c) => r + c === 0 || r + c === cells.length + row.length - 2 ? 0 : x)
      ),
      k,
    }),
  }),
  examples: [[[[0, 0, 0], [1, 1, 0], [0, 0, 0], [0, 1, 1], [0, 0, 0]], 1], [[[0, 1, 1], [1, 1, 1], [
    1,
    0,
    0,
  ]], 1]],
  right: [(g: number[][], k: number) => {
    const left = g.map((row) => row.map(() => -1)), q = [[0, 0, k, 0]];
    left[0][0] = k;
    for (const [r, c, spare, d] of q) {
      if (r === g.length - 1 && c === g[0].length - 1) return d;
      for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
        if (g[y]?.[x] === undefined) continue;
        const now = spare - g[y][x];
        if (now <= left[y][x]) continue;
        left[y][x] = now;
        q.push([y, x, now, d + 1]);
      }
    }
    return -1;
  }, (g: number[][], k: number) => {
    let cost = g.map((row) => row.map(() => Infinity));
    cost[0][0] = 0;
    for (let d = 0; d < g.length * g[0].length; d++) {
      if (cost.at(-1)!.at(-1)! <= k) return d;
      const old = cost,
        at = (r: number, c: number) =>
          r < 0 || c < 0 || r >= g.length || c >= g[0].length ? Infinity : old[r][c];
      cost = old.map((row, r) =>
        row.map((x, c) =>
          Math.min(x, g[r][c] + Math.min(at(r - 1, c), at(r + 1, c), at(r, c - 1), at(r, c + 1)))
        )
      );
    }
    return -1;
  }],
  wrong: {
    "visits each cell once": {
      solution: (g: number[][], k: number) => {
        const left = g.map((row) => row.map(() => -1)), q = [[0, 0, k, 0]];
        left[0][0] = k;
        for (const [r, c, spare, d] of q) {
          if (r === g.length - 1 && c === g[0].length - 1) return d;
          for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
            if (g[y]?.[x] === undefined) continue;
            const now = spare - g[y][x];
            if (now < 0 || left[y][x] >= 0) continue;
            left[y][x] = now;
            q.push([y, x, now, d + 1]);
          }
        }
        return -1;
      },
      witness: () => [[[0, 0, 1, 1], [1, 0, 1, 0]], 1],
    },
    "sly: never steps up": {
      solution: (g: number[][], k: number) => {
        const left = g.map((row) => row.map(() => -1)), q = [[0, 0, k, 0]];
        left[0][0] = k;
        for (const [r, c, spare, d] of q) {
          if (r === g.length - 1 && c === g[0].length - 1) return d;
          for (const [y, x] of [[r + 1, c], [r, c + 1], [r, c - 1]]) {
            if (g[y]?.[x] === undefined) continue;
            const now = spare - g[y][x];
            if (now <= left[y][x]) continue;
            left[y][x] = now;
            q.push([y, x, now, d + 1]);
          }
        }
        return -1;
      },
      witness: () => [
        ["01100000", "01101110", "01101110", "00001110"].map((row) => [...row].map(Number)),
        1,
      ],
    },
    "sly: gives up after twice the direct distance": {
      solution: (g: number[][], k: number) => {
        const left = g.map((row) => row.map(() => -1)), q = [[0, 0, k, 0]];
        left[0][0] = k;
        for (const [r, c, spare, d] of q) {
          if (d > 2 * (g.length + g[0].length)) break;
          if (r === g.length - 1 && c === g[0].length - 1) return d;
          for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
            if (g[y]?.[x] === undefined) continue;
            const now = spare - g[y][x];
            if (now <= left[y][x]) continue;
            left[y][x] = now;
            q.push([y, x, now, d + 1]);
          }
        }
        return -1;
      },
      witness:
        () => [times(25, (r) => times(20, (c) => +(r % 3 > 0 && c !== (r % 6 < 3 ? 19 : 0)))), 1],
    },
  },
};
