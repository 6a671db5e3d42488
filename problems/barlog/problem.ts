import type { Problem } from "@shared/authoring/contract.ts";
import { letterRanks, times } from "@shared/authoring/lists.ts";
import { Scanner } from "@shared/authoring/scanner.ts";
import { hasWayOut } from "./rules.ts";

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

export const problem: Problem<Lair> = {
  id: "barlog",
  title: "The Dragon's Lair",
  entry: "escapeLair",
  answerType: "number",
  files: { input: "barlog.in", output: "barlog.out" },
  starter:
    `// You may use: import { Grid } from "@shared/grid.ts"; import { Queue } from "@shared/queue.ts";

/**
 * Task 1: how many rooms can be reached. Task 2: the fewest rooms on a way out.
 * \`row\` and \`col\` count from 1.
 */
export function escapeLair(
  task: 1 | 2,
  codes: string[][],
  row: number,
  col: number,
  card: string,
): number {
  throw new Error(\`To do: task \${task}, \${codes.length} rows, from \${row},\${col} with \${card}\`);
}
`,
  limits: [
    { name: "the task", min: 1, max: 2, measure: ([task]) => task },
    { name: "n", min: 2, max: MAX_SIDE, measure: ([, codes]) => codes.length },
    { name: "m", min: 2, max: MAX_SIDE, measure: ([, codes]) => codes[0].length },
    { name: "the start row", min: 1, max: MAX_SIDE, measure: (lair) => lair[2] },
    { name: "the start column", min: 1, max: MAX_SIDE, measure: (lair) => lair[3] },
    {
      name: "a code's length",
      min: 1,
      max: MAX_WORD,
      measure: ([, codes]) => codes.flatMap((line) => line.map((code) => code.length)),
    },
    { name: "the card's length", min: 1, max: MAX_WORD, measure: (lair) => lair[4].length },
    { name: "a card letter (a is 1)", min: 1, max: 26, measure: (lair) => letterRanks(lair[4]) },
  ],
  parse,
  format,
  brokenPromise: ([, codes, row, col, card]) =>
    hasWayOut(codes, row, col, card) ? undefined : "the lair has no way out",
};
