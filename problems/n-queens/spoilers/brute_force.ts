/** Tries all n^n ways to put one queen in each row, and checks every pair. */
export function solveNQueens(n: number): string[][] {
  if (n > 6) throw new RangeError("Too large for the brute force");
  const found: string[][] = [];
  for (let code = 0; code < n ** n; code++) {
    const cols: number[] = [];
    for (let rest = code; cols.length < n; rest = Math.floor(rest / n)) cols.push(rest % n);
    const isSafe = cols.every((a, i) =>
      cols.every((b, j) => j >= i || (a !== b && Math.abs(a - b) !== i - j))
    );
    if (isSafe) found.push(cols.map((col) => cols.map((_, i) => i === col ? "Q" : ".").join("")));
  }
  return found;
}
