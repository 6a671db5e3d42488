/** Keeps a set of the digits seen in each row, column and box. One pass over the 81 cells. */
export function isValidSudoku(board: string[][]): boolean {
  const emptySets = (): Set<string>[] => board.map(() => new Set());
  const rows = emptySets(), cols = emptySets(), boxes = emptySets();
  for (let row = 0; row < 9; row++) {
    for (let col = 0; col < 9; col++) {
      const digit = board[row][col];
      if (digit === ".") continue;
      const box = Math.floor(row / 3) * 3 + Math.floor(col / 3);
      for (const seen of [rows[row], cols[col], boxes[box]]) {
        if (seen.has(digit)) return false;
        seen.add(digit);
      }
    }
  }
  return true;
}
