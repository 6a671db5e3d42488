import { generatorFor } from "@shared/authoring/derived.ts";
import { table, times } from "@shared/authoring/lists.ts";
import { LETTERS, type Random } from "@shared/authoring/random.ts";
import { Grid } from "@shared/grid.ts";
import { problem } from "./problem.ts";

/** The letters along a random walk. With `slips`, it sometimes steps where it has been. */
function traced(random: Random, board: string[][], length: number, slips: number): string {
  const tiles = Grid.from(board), path = [random.int(0, tiles.size - 1)];
  while (path.length < length) {
    const open = tiles.neighbours4(path.at(-1)!).filter((cell) =>
      !path.includes(cell) || (cell !== path.at(-2) && random.chance(slips))
    );
    if (open.length === 0) break;
    path.push(random.pick(open));
  }
  return path.map((cell) => tiles.get(cell)).join("");
}

function walk(random: Random, size: number, slips: number): unknown[] {
  const [rows, cols] = times(2, () => random.int(2, size < 0.2 ? 3 : 6));
  const letters = random.pick(["ab", "ab", "aab", "aAb", "wxYZ", LETTERS]);
  const board = table(rows, cols, () => random.pick(letters));
  return problem.args({
    board,
    word: traced(random, board, random.pick([random.int(3, 15), 15]), slips),
  });
}

function drawn(rows: string, word: string): unknown[] {
  return problem.args({ board: rows.split(" ").map((row) => [...row]), word });
}

// A random word is hardly ever on the board.
export const generator = generatorFor(problem, {
  families: {
    "on-the-board": (random, size) => walk(random, size, 0),
    "crosses-itself": (random, size) => walk(random, size, 0.5),
  },
  extremes: {
    // The path has cells 0 and 32, which share a bit in a mask of 32.
    "corner-to-corner": () => drawn("axxxxx bxxxxx cxxxxx dxxxxx exxxxx fghijk", "abcdefghijk"),
    // A plain search takes some 75,000 steps in vain before it finds the word.
    "found-late": () => drawn("baxaxa aaaaaa xaaaaa aaaaaa aaaaaa aaaaxa", "aaaaaaaaaaaaaab"),
    "last-start": () => drawn("aaaaaa aaaaaa aaaaaa aaaaaa aaaaax aaaaab", "ab"),
    "letters-apart": () => drawn("baaaaa aaaaaa aaaaaa aaaaaa aaaaaa aaaaac", "aaaaaaaaaaabc"),
  },
});
