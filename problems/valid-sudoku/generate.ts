import { generatorFor } from "@shared/authoring/derived.ts";
import { table } from "@shared/authoring/lists.ts";
import type { Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";

/** A random valid board, which keeps this share of a solved one's cells. */
function validBoard(random: Random, share: number): string[][] {
  const order = (): number[] =>
    random.shuffled([0, 3, 6]).flatMap((first) => random.shuffled([first, first + 1, first + 2]));
  const rows = order(), cols = order(), digits = random.shuffled("123456789");
  return rows.map((row) =>
    cols.map((col) =>
      random.chance(share) ? digits[(3 * row + Math.floor(row / 3) + col) % 9] : "."
    )
  );
}

/** One digit stands in two cells and nowhere else, so they make the only possible clash. */
function onePair(random: Random, size: number): unknown[] {
  const digit = random.pick("123456789");
  const board = validBoard(random, size).map((line) =>
    line.map((cell) => cell === digit ? "." : cell)
  );
  const row = random.int(0, 8), col = random.int(0, 8);
  const near = (at: number): number =>
    random.pick([at - at % 3 + random.int(0, 2), random.int(0, 8)]);
  board[row][col] = board[near(row)][near(col)] = digit;
  return [board];
}

/** Two cells of a solved board change places, which keeps the sum and the count of each digit. */
function swapped(random: Random): unknown[] {
  const cells = validBoard(random, 1).flat(), a = random.int(0, 80);
  const b = random.pick([a, (a + 1) % 81, (a + 9) % 81]);
  [cells[a], cells[b]] = [cells[b], cells[a]];
  return [table(9, 9, (row, col) => cells[9 * row + col])];
}

// A random board breaks many rules at once.
export const generator = generatorFor(problem, {
  families: {
    "one-pair": onePair,
    swapped,
    valid: (random) => [validBoard(random, random.fraction())],
  },
  extremes: { solved: (random) => [validBoard(random, 1)] },
});
