import { times } from "@shared/authoring/lists.ts";
import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 100);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "king-walk",
    title: "The fewest open cells on a king's walk between opposite corners",
    entry: "solve",
    input: { cells: grid(int(0, 1), n, n) },
    output: int(),
  }),
  examples: [[[[0, 1], [1, 0]]], [[[0, 0, 0], [1, 1, 0], [1, 1, 0]]]],
  right: [(g: number[][]) => {
    const n = g.length;
    if (g[0][0]) return -1;
    const q = [[0, 0, 1]];
    g[0][0] = 1;
    for (const [r, c, d] of q) {
      if (r === n - 1 && c === n - 1) return d;
      for (let y = r - 1; y <= r + 1; y++) {
        for (let x = c - 1; x <= c + 1; x++) {
          if (g[y]?.[x] !== 0) continue;
          g[y][x] = 1;
          q.push([y, x, d + 1]);
        }
      }
    }
    return -1;
  }, (g: number[][]) => {
    const n = g.length, d = g.map((row) => row.map(() => Infinity));
    if (g[0][0]) return -1;
    d[0][0] = 1;
    const q = [[0, 0]];
    for (const [r, c] of q) {
      for (let k = 0; k < 9; k++) {
        const y = r + k % 3 - 1, x = c + Math.floor(k / 3) - 1;
        if (g[y]?.[x] === 0 && d[r][c] + 1 < d[y][x]) {
          d[y][x] = d[r][c] + 1;
          q.push([y, x]);
        }
      }
    }
    return d[n - 1][n - 1] < Infinity ? d[n - 1][n - 1] : -1;
  }],
  wrong: {
    "starts on a blocked cell": {
      solution: (g: number[][]) => {
        const n = g.length;
        const q = [[0, 0, 1]];
        g[0][0] = 1;
        for (const [r, c, d] of q) {
          if (r === n - 1 && c === n - 1) return d;
          for (let y = r - 1; y <= r + 1; y++) {
            for (let x = c - 1; x <= c + 1; x++) {
              if (g[y]?.[x] !== 0) continue;
              g[y][x] = 1;
              q.push([y, x, d + 1]);
            }
          }
        }
        return -1;
      },
      witness: () => [[[1, 0], [0, 0]]],
    },
    "sly: never steps up and to the left": {
      solution: (g: number[][]) => {
        const n = g.length;
        if (g[0][0]) return -1;
        const q = [[0, 0, 1]];
        g[0][0] = 1;
        for (const [r, c, d] of q) {
          if (r === n - 1 && c === n - 1) return d;
          for (let y = r - 1; y <= r + 1; y++) {
            for (let x = c - 1; x <= c + 1; x++) {
              if (g[y]?.[x] !== 0 || y < r && x < c) continue;
              g[y][x] = 1;
              q.push([y, x, d + 1]);
            }
          }
        }
        return -1;
      },
      witness: () => [
        ["0000000", "1111110", "1100110", "1011001", "0111111", "0111111", "1000000"].map((row) =>
          [...row].map(Number)
        ),
      ],
    },
    "sly: keeps distances in bytes": {
      solution: (g: number[][]) => {
        const n = g.length, d = g.map((row) => new Uint8Array(row.length).fill(255));
        if (g[0][0]) return -1;
        d[0][0] = 1;
        const q = [[0, 0]];
        for (const [r, c] of q) {
          for (let k = 0; k < 9; k++) {
            const y = r + k % 3 - 1, x = c + Math.floor(k / 3) - 1;
            if (g[y]?.[x] === 0 && d[r][c] + 1 < d[y][x]) {
              d[y][x] = d[r][c] + 1;
              q.push([y, x]);
            }
          }
        }
        return d[n - 1][n - 1] < 255 ? d[n - 1][n - 1] : -1;
      },
      witness:
        () => [times(41, (r) => times(41, (c) => +(r % 2 === 1 && c !== (r % 4 === 1 ? 40 : 0))))],
    },
  },
};
