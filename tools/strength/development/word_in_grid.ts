import {
  bool,
  defineProblem,
  grid,
  LOWERCASE,
  oneOf,
  size,
  word,
} from "@shared/authoring/schema.ts";
import type { TestProblem } from "../format.ts";

const LETTERS = LOWERCASE.toUpperCase() + LOWERCASE;

export const testProblem: TestProblem = {
  problem: defineProblem({
    id: "word-in-grid",
    title: "Whether a path of neighbouring cells spells a word",
    entry: "solve",
    input: { board: grid(oneOf(...LETTERS), [1, 6], size(1, 6)), text: word(LETTERS, [1, 15]) },
    output: bool(),
  }),
  examples: [[[["A", "B"], ["C", "D"]], "ABD"], [[["A", "B"], ["C", "D"]], "AD"]],
  right: [(board: string[][], text: string) => {
    const walk = (r: number, c: number, i: number): boolean => {
      if (board[r]?.[c] !== text[i]) return false;
      if (i === text.length - 1) return true;
      board[r][c] = "";
      const found = walk(r + 1, c, i + 1) || walk(r - 1, c, i + 1) || walk(r, c + 1, i + 1) ||
        walk(r, c - 1, i + 1);
      board[r][c] = text[i];
      return found;
    };
    return board.some((row, r) => row.some((_, c) => walk(r, c, 0)));
  }],
  wrong: {
    "remembers dead ends without the path": {
      solution: (board: string[][], text: string) => {
        const dead = new Set<string>();
        const walk = (r: number, c: number, i: number): boolean => {
          if (board[r]?.[c] !== text[i]) return false;
          if (i === text.length - 1) return true;
          if (dead.has(`${r},${c},${i}`)) return false;
          board[r][c] = "";
          const found = walk(r + 1, c, i + 1) || walk(r - 1, c, i + 1) || walk(r, c + 1, i + 1) ||
            walk(r, c - 1, i + 1);
          board[r][c] = text[i];
          if (!found) dead.add(`${r},${c},${i}`);
          return found;
        };
        return board.some((row, r) => row.some((_, c) => walk(r, c, 0)));
      },
      witness: () => [["ABAA", "ABAA", "BAAA"].map((row) => [...row]), "AAABBAAABAA"],
    },
    "avoids only the cell before": {
      solution: (board: string[][], text: string) => {
        const walk = (r: number, c: number, i: number, from: number): boolean =>
          board[r]?.[c] === text[i] &&
          (i === text.length - 1 ||
            [[1, 0], [-1, 0], [0, 1], [0, -1]].some(([y, x], way) =>
              (way ^ 1) !== from && walk(r + y, c + x, i + 1, way)
            ));
        return board.some((row, r) => row.some((_, c) => walk(r, c, 0, -1)));
      },
      witness: () => [[["A", "B"], ["D", "C"]], "ABCDA"],
    },
  },
};
