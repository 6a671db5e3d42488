/** Backtracking by rows, with sets of the columns and diagonals in use. O(n × n!) time at most. */
export function solveNQueens(n: number): string[][] {
  const result: string[][] = [], board: string[] = [];
  const cols = new Set<number>(), rising = new Set<number>(), falling = new Set<number>();

  function place(row: number): void {
    if (row === n) result.push([...board]);
    for (let col = 0; col < n; col++) {
      const sum = row + col, difference = row - col;
      if (cols.has(col) || rising.has(sum) || falling.has(difference)) continue;
      cols.add(col);
      rising.add(sum);
      falling.add(difference);
      board.push(".".repeat(col) + "Q".padEnd(n - col, "."));
      place(row + 1);
      board.pop();
      cols.delete(col);
      rising.delete(sum);
      falling.delete(difference);
    }
  }

  place(0);
  return result;
}
