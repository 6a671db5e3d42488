/** Compares every pair of filled cells. */
export function isValidSudoku(board: string[][]): boolean {
  const cells = board.flatMap((line, row) => line.map((digit, col) => ({ digit, row, col })))
    .filter(({ digit }) => digit !== ".");
  const sameThird = (a: number, b: number): boolean => a - a % 3 === b - b % 3;
  return !cells.some((a) =>
    cells.some((b) =>
      a !== b && a.digit === b.digit &&
      (a.row === b.row || a.col === b.col || sameThird(a.row, b.row) && sameThird(a.col, b.col))
    )
  );
}
