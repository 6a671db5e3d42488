import { defineProblem, grid, int, size } from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const n = size(1, 200);

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "rows-as-columns",
    title: "How many pairs of a row and a column are equal",
    entry: "solve",
    input: { cells: grid(int(1, 100_000), n, n) },
    output: int(),
  }),
  examples: [[[[1, 2], [2, 1]]], [[[1, 2], [3, 4]]]],
  right: [
    (cells: number[][]) => {
      const key = (line: number[]): string => line.join(), rows = Map.groupBy(cells, key);
      return cells.reduce(
        (count, _, c) => count + (rows.get(key(cells.map((row) => row[c])))?.length ?? 0),
        0,
      );
    },
    (cells: number[][]) =>
      cells.flatMap((row) => cells.filter((_, c) => row.every((cell, i) => cell === cells[i][c])))
        .length,
  ],
  wrong: {
    "cells joined with no separator": {
      solution: (cells: number[][]) => {
        const key = (line: number[]): string => line.join(""), rows = Map.groupBy(cells, key);
        return cells.reduce(
          (count, _, c) => count + (rows.get(key(cells.map((row) => row[c])))?.length ?? 0),
          0,
        );
      },
      witness: () => [[[11, 1], [1, 11]]],
    },
    "equal rows count once": {
      solution: (cells: number[][]) => {
        const key = (line: number[]): string => line.join(), rows = Map.groupBy(cells, key);
        return cells.reduce(
          (count, _, c) => count + Number(rows.has(key(cells.map((row) => row[c])))),
          0,
        );
      },
      witness: () => [[[1, 1], [1, 1]]],
    },
    "trusts a hash in base 31": {
      solution: (cells: number[][]) => {
        const key = (line: number[]): string =>
            `${line.reduce((hash, cell) => (hash * 31 + cell) | 0)}`,
          rows = Map.groupBy(cells, key);
        return cells.reduce(
          (count, _, c) => count + (rows.get(key(cells.map((row) => row[c])))?.length ?? 0),
          0,
        );
      },
      witness: () => [[[2, 1], [1, 32]]],
    },
  },
};
