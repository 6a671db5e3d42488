import { times } from "@shared/authoring/lists.ts";
import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "largest-island",
    title: "The area of the largest island",
    entry: "solve",
    input: { land: grid(int(0, 1), size(1, 50), size(1, 50)) },
    output: int(),
  }),
  examples: [[[[1, 1, 0], [0, 1, 0], [0, 0, 1]]], [[[0]]]],
  right: [
    (land: number[][]) => {
      const sink = (r: number, c: number, depth: number): number => {
        if (!land[r]?.[c]) return 0;
        land[r][c] = 0;
        return [[1, 0], [0, 1], [-1, 0], [0, -1]].reduce(
          (area, [dr, dc]) => area + sink(r + dr, c + dc, depth + 1),
          1,
        );
      };
      return Math.max(...land.flatMap((row, r) => row.map((_, c) => sink(r, c, 0))));
    },
    (land: number[][]) => {
      const cols = land[0].length,
        label = land.map((row, r) => row.map((cell, c) => cell * (r * cols + c + 1)));
      for (let sweeps = 0, changed = true; changed; sweeps++) {
        changed = false;
        label.forEach((row, r) =>
          row.forEach((own, c) => {
            const top = Math.max(
              own,
              row[c - 1] ?? 0,
              row[c + 1] ?? 0,
              label[r - 1]?.[c] ?? 0,
              label[r + 1]?.[c] ?? 0,
            );
            if (own > 0 && top > own) [row[c], changed] = [top, true];
          })
        );
      }
      return Math.max(
        0,
        ...Map.groupBy(label.flat().filter(Boolean), (id) => id).values().map((cells) =>
          cells.length
        ),
      );
    },
  ],
  wrong: {
    "never goes up": {
      solution: (land: number[][]) => {
        const sink = (r: number, c: number, depth: number): number => {
          if (!land[r]?.[c]) return 0;
          land[r][c] = 0;
          return [[1, 0], [0, 1], [0, -1]].reduce(
            (area, [dr, dc]) => area + sink(r + dr, c + dc, depth + 1),
            1,
          );
        };
        return Math.max(...land.flatMap((row, r) => row.map((_, c) => sink(r, c, 0))));
      },
      witness: () => [[[1, 0, 1], [1, 1, 1]]],
    },
    "stops after 200 sweeps": {
      solution: (land: number[][]) => {
        const cols = land[0].length,
          label = land.map((row, r) => row.map((cell, c) => cell * (r * cols + c + 1)));
        for (let sweeps = 0, changed = true; changed && sweeps < 200; sweeps++) {
          changed = false;
          label.forEach((row, r) =>
            row.forEach((own, c) => {
              const top = Math.max(
                own,
                row[c - 1] ?? 0,
                row[c + 1] ?? 0,
                label[r - 1]?.[c] ?? 0,
                label[r + 1]?.[c] ?? 0,
              );
              if (own > 0 && top > own) [row[c], changed] = [top, true];
            })
          );
        }
        return Math.max(
          0,
          ...Map.groupBy(label.flat().filter(Boolean), (id) => id).values().map((cells) =>
            cells.length
          ),
        );
      },
      witness: () => [
        times(49, (r) => times(50, (c) => Number(r % 2 === 0 || c === (r % 4 === 1 ? 49 : 0)))),
      ],
    },
    "labels joined from row and column": {
      solution: (land: number[][]) => {
        const cols = land[0].length,
          label = land.map((row, r) =>
            row.map((cell, c) => cell * (1 + Number(`${r}${c}`) + 0 * cols))
          );
        for (let sweeps = 0, changed = true; changed; sweeps++) {
          changed = false;
          label.forEach((row, r) =>
            row.forEach((own, c) => {
              const top = Math.max(
                own,
                row[c - 1] ?? 0,
                row[c + 1] ?? 0,
                label[r - 1]?.[c] ?? 0,
                label[r + 1]?.[c] ?? 0,
              );
              if (own > 0 && top > own) [row[c], changed] = [top, true];
            })
          );
        }
        return Math.max(
          0,
          ...Map.groupBy(label.flat().filter(Boolean), (id) => id).values().map((cells) =>
            cells.length
          ),
        );
      },
      witness: () => [times(12, (r) => times(12, (c) => Number(r * c === 11)))],
    },
  },
};
