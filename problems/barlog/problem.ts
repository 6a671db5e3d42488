import type { Problem } from "@shared/authoring/contract.ts";
import { times } from "@shared/authoring/lists.ts";
import { Scanner } from "@shared/authoring/scanner.ts";
import { defineProblem, grid, int, LOWERCASE, size, word } from "@shared/authoring/schema.ts";
import { hasWayOut, opens } from "./rules.ts";

export type Lair = [task: 1 | 2, codes: string[][], row: number, col: number, card: string];

export const MAX_SIDE = 100, CAP_SIDE = 1000, MAX_WORD = 20;

function parse(text: string): Lair {
  const scanner = new Scanner(text);
  const task = scanner.integer(scanner.values(1, "the task")[0], "the task", 1, 2) as 1 | 2;
  const [n, m] = scanner.values(2, "the size, n m");
  const rows = scanner.integer(n, "n", 2, CAP_SIDE), cols = scanner.integer(m, "m", 2, CAP_SIDE);
  const codes = times(rows, (row) =>
    scanner.values(cols, `row ${row + 1} of the codes`)
      .map((code) => scanner.word(code, "a code", MAX_WORD)));
  const [row, col, card] = scanner.values(3, "the start and the card, row col card");
  const lair: Lair = [
    task,
    codes,
    scanner.integer(row, "the start row", 1, rows),
    scanner.integer(col, "the start column", 1, cols),
    scanner.word(card, "a card", MAX_WORD),
  ];
  scanner.end();
  return lair;
}

function format([task, codes, row, col, card]: Lair): string {
  const rooms = codes.map((line) => line.join(" ")).join("\n");
  return `${task}\n${codes.length} ${codes[0].length}\n${rooms}\n${row} ${col} ${card}\n`;
}

const height = size(2, MAX_SIDE, { cap: CAP_SIDE }), width = size(2, MAX_SIDE, { cap: CAP_SIDE });
const letters = word(LOWERCASE, [1, MAX_WORD]);

export const problem: Problem<Lair> = defineProblem({
  id: "barlog",
  title: "The Dragon's Lair",
  entry: "escapeLair",
  doc: "Task 1: how many rooms can be reached. Task 2: the fewest rooms on a way out.\n" +
    "`row` and `col` count from 1. You may import @shared/grid.ts and @shared/queue.ts.",
  input: {
    task: int(1, 2),
    codes: grid(letters, height, width),
    row: int(1, height),
    col: int(1, width),
    card: letters,
  },
  where: ({ codes, row, col, card }) => hasWayOut(codes, row, col, card),
  promise: "the lair has a way out",
  // Opens every room from the start to the top wall.
  repair({ task, codes, row, col, card }) {
    const opened = codes.map((line, r) =>
      r >= row || opens(line[col - 1], card) ? line : line.with(col - 1, card[0])
    );
    return { task, codes: opened, row, col, card };
  },
  output: int(),
  text: { parse, format, files: { input: "barlog.in", output: "barlog.out" } },
  time: { accepted: "O(R × L)", steps: ({ codes }) => codes.length * codes[0].length },
});
