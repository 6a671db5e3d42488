import type { Witness } from "@shared/authoring/witness.ts";
import {
  type Cell,
  cellsText,
  isWalk,
  markedGrid,
  spelling,
} from "@shared/authoring/witness_parts.ts";

/** The cells that spell the word. */
export const witness: Witness<[board: string[][], word: string], Cell[]> = {
  find: spelling,
  hasNone: (answer) => answer === false,
  proves: (walk, board, word) =>
    isWalk(walk) && walk.map(([row, col]) => board[row][col]).join("") === word,
  show: (walk, board) => ({ says: cellsText(walk), boards: [markedGrid("board", board, walk)] }),
};
