import { ensure, type Witness } from "@shared/authoring/witness.ts";
import { type Cell, cellsText, isWalk, spelling } from "@shared/authoring/witness_parts.ts";
import { findWords } from "./solution.ts";

const wordAt = (walk: Cell[], board: string[][]): string =>
  walk.map(([row, col]) => board[row][col]).join("");

/** The cells that spell each word that is there. */
export const witness: Witness<[board: string[][], words: string[]], Cell[][]> = {
  find(board, words) {
    // The reference says which words to look for, since each missing one would cost a whole search.
    const walks = findWords(board.map((row) => [...row]), words).map((word) =>
      spelling(board, word)!
    );
    return walks.length > 0 ? walks : undefined;
  },
  hasNone: (answer) => (answer as string[]).length === 0,
  proves(walks, board) {
    ensure(walks.every(isWalk), "each cell is next to the one before, and none comes twice");
    return walks.map((walk) => wordAt(walk, board));
  },
  show: (walks, board) => ({
    says: "each can be traced",
    notes: walks.slice(0, 10).map((walk) => `${wordAt(walk, board)}: ${cellsText(walk)}`),
  }),
};
