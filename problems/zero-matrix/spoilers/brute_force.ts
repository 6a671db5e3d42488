/** For each cell, searches its row and its column in a copy. O(cells × (rows + columns)). */
export function setZeroes(matrix: number[][]): void {
  const old = matrix.map((line) => line.slice());
  for (const [row, line] of matrix.entries()) {
    for (const col of line.keys()) {
      if (old[row].includes(0) || old.some((other) => other[col] === 0)) line[col] = 0;
    }
  }
}
