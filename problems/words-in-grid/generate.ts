import type { Generator } from "@shared/authoring/contract.ts";
import { generatorFor } from "@shared/authoring/derived.ts";
import { table, times } from "@shared/authoring/lists.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { problem } from "./problem.ts";
import { Grid } from "@shared/grid.ts";

/** Words along random walks. Some step where they have been, and some have a wrong last letter. */
function walks(random: Random, board: string[][], count: number): unknown[] {
  const letters = Grid.from(board);
  const words = times(count, () => {
    const path = [random.int(0, letters.size - 1)], slips = random.pick([0, 0, 0.3]);
    for (let left = random.pick([random.int(0, 9), 9]); left > 0; left--) {
      const open = letters.neighbours4(path.at(-1)!).filter((cell) =>
        !path.includes(cell) || random.chance(slips)
      );
      if (open.length > 0) path.push(random.pick(open));
    }
    if (random.chance(0.2)) path[path.length - 1] = random.int(0, letters.size - 1);
    return path.map((cell) => letters.get(cell)).join("");
  });
  return problem.args({ board, words: [...new Set(words)] });
}

// A random word is hardly ever on the board.
const derived = generatorFor(problem, {
  families: {
    walks: (random, size) => {
      const [rows, cols] = times(2, () => random.scaled(size, 2, 12)),
        letters = random.alphabet(random.pick([2, 3, 5, 26]));
      return walks(
        random,
        table(rows, cols, () => random.pick(letters)),
        random.scaled(size, 2, 500),
      );
    },
  },
  extremes: {
    "many-hidden": (random) => walks(random, table(12, 12, () => random.pick(LETTERS)), 15_000),
    "three-letters": (random) => walks(random, table(12, 12, () => random.pick("xyz")), 3000),
  },
});

// The derived slow shapes are slow only to make: their words fail within a few letters.
export const generator: Generator = {
  ...derived,
  hard: {
    // Each word starts and ends with a run that is all over the board. Its other letters are there
    // too, and only a search can tell whether they fit together. The board grows with the list.
    "shared-runs": (random, n) => {
      const side = Math.max(2, Math.min(12, Math.round(Math.sqrt(n) / 5))),
        run = Math.floor(0.75 * side);
      const board = table(side, side, (row) => row < run ? "a" : random.pick(LETTERS.slice(1)));
      const others = board.slice(run).flat().join("");
      const words = times(n, () => `aaaa${random.word(4, others)}aa`);
      return problem.args({ board, words: [...new Set(words)] });
    },
  },
};
