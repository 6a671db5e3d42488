/** Follows the rain down from each square in turn. O(squares²). */
export function pacificAtlantic(heights: number[][]): number[][] {
  const rows = heights.length, cols = heights[0].length;
  if (rows * cols > 900) throw new RangeError("Too many squares for brute force");
  function reachesBoth(start: number[]): boolean {
    const wet = new Set<number>();
    let pacific = false, atlantic = false;
    function run(row: number, col: number, from: number): void {
      if (row < 0 || col < 0) pacific = true;
      else if (row === rows || col === cols) atlantic = true;
      else if (heights[row][col] <= from && !wet.has(row * cols + col)) {
        wet.add(row * cols + col);
        for (const [down, right] of [[-1, 0], [0, -1], [0, 1], [1, 0]]) {
          run(row + down, col + right, heights[row][col]);
        }
      }
    }
    run(start[0], start[1], Infinity);
    return pacific && atlantic;
  }
  return heights.flatMap((line, row) => line.map((_, col) => [row, col])).filter(reachesBoth);
}
