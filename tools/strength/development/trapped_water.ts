import { times } from "@shared/authoring/lists.ts";
import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "trapped-water",
    title: "How much water a height map holds",
    entry: "solve",
    input: { heights: grid(int(0, 20_000), [1, 200], size(1, 200)) },
    output: int(),
  }),
  examples: [[[[3, 3, 3], [3, 1, 3], [3, 3, 3]]]],
  right: [(heights: number[][]) => {
    const rows = heights.length,
      cols = heights[0].length,
      levels: number[][][] = [],
      seen = heights.map((row) => row.map(() => false));
    let water = 0;
    const visit = (r: number, c: number, level: number) => {
      if (seen[r]?.[c] !== false) return;
      seen[r][c] = true;
      water += Math.max(0, level - heights[r][c]);
      (levels[Math.max(level, heights[r][c])] ??= []).push([r, c]);
    };
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        if (r * c === 0 || r === rows - 1 || c === cols - 1) visit(r, c, 0);
      }
    }
    for (let level = 0; level < levels.length; level++) {
      for (const [r, c] of levels[level] ?? []) {
        visit(r + 1, c, level),
          visit(r - 1, c, level),
          visit(r, c + 1, level),
          visit(r, c - 1, level);
      }
    }
    return water;
  }],
  wrong: {
    "a fixed number of sweeps": {
      solution: (heights: number[][]) => {
        const rows = heights.length,
          cols = heights[0].length,
          level = heights.map((row, r) =>
            row.map((h, c) => r * c === 0 || r === rows - 1 || c === cols - 1 ? h : 20_000)
          );
        const relax = (r: number, c: number) =>
          level[r][c] = Math.max(
            heights[r][c],
            Math.min(
              level[r][c],
              level[r - 1][c],
              level[r + 1][c],
              level[r][c - 1],
              level[r][c + 1],
            ),
          );
        for (let sweep = 0; sweep < 12; sweep++) {
          for (let r = 1; r < rows - 1; r++) for (let c = 1; c < cols - 1; c++) relax(r, c);
          for (let r = rows - 2; r > 0; r--) for (let c = cols - 2; c > 0; c--) relax(r, c);
        }
        return level.flat().reduce((a, b) => a + b) - heights.flat().reduce((a, b) => a + b);
      },
      witness: () => [
        times(61, (r) =>
          times(61, (c) =>
            r === 0 ? Number(c !== 1) : Number(
              r === 60 || c % 60 === 0 || (r % 2 === 0 && c !== (r % 4 === 2 ? 59 : 1)),
            ))),
      ],
    },
  },
};
