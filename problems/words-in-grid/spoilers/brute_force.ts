/** Searches the board afresh for each word. O(words × cells × 3^longest). */
export function findWords(board: string[][], words: string[]): string[] {
  if (words.length > 200) throw new RangeError("Too many words for brute force");
  const used = board.map((line) => line.map(() => false));
  function spells(word: string, at: number, row: number, col: number): boolean {
    if (at === word.length) return true;
    if (board[row]?.[col] !== word[at] || used[row][col]) return false;
    used[row][col] = true;
    const found = spells(word, at + 1, row - 1, col) || spells(word, at + 1, row + 1, col) ||
      spells(word, at + 1, row, col - 1) || spells(word, at + 1, row, col + 1);
    used[row][col] = false;
    return found;
  }
  return words.filter((word) =>
    board.some((line, row) => line.some((_, col) => spells(word, 0, row, col)))
  );
}
