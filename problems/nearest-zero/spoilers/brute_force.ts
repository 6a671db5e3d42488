/** Measures from every cell to every zero. O(cells²) time. */
export function updateMatrix(mat: number[][]): number[][] {
  if (mat.length * mat[0].length > 900) throw new RangeError("Too large for the brute force");
  const zeros = mat.flatMap((row, r) => row.flatMap((value, c) => value === 0 ? { r, c } : []));
  return mat.map((line, row) =>
    line.map((_, col) =>
      zeros.reduce(
        (least, { r, c }) => Math.min(least, Math.abs(r - row) + Math.abs(c - col)),
        Infinity,
      )
    )
  );
}
