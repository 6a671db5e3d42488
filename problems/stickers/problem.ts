import type { Problem } from "@shared/authoring/contract.ts";
import { defineProblem, int, list, LOWERCASE, size, word } from "@shared/authoring/schema.ts";

export type Puzzle = [stickers: string[], target: string];

export const MAX_STICKERS = 50, MAX_WORD = 10, MAX_TARGET = 15, CAP_STICKERS = 500, CAP_TARGET = 20;

export const problem: Problem<Puzzle> = defineProblem({
  id: "stickers",
  title: "Stickers to Spell a Word",
  entry: "minStickers",
  doc: "The fewest stickers whose letters spell the target, or -1 if none do.",
  input: {
    stickers: list(word(LOWERCASE, [1, MAX_WORD]), size(1, MAX_STICKERS, { cap: CAP_STICKERS })),
    target: word(LOWERCASE, size(1, MAX_TARGET, { cap: CAP_TARGET })),
  },
  output: int(),
  time: {
    accepted: "O(2^t × t × w)",
    steps: ({ stickers, target }) => 2 ** target.length * target.length * stickers.join().length,
  },
});
