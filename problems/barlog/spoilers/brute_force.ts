/** Sweeps the whole lair, shortening distances, until nothing changes. O((n·m)²). */
export function escapeLair(
  task: 1 | 2,
  codes: string[][],
  row: number,
  col: number,
  card: string,
): number {
  const rows = codes.length, cols = codes[0].length;
  const open = codes.map((line) => line.map((code) => commonLength(code, card) === code.length));
  const distance = codes.map((line) => line.map(() => Infinity));
  distance[row - 1][col - 1] = 1;
  const via = (r: number, c: number): number =>
    r >= 0 && r < rows && c >= 0 && c < cols && open[r][c] ? distance[r][c] + 1 : Infinity;

  for (let changed = true; changed;) {
    changed = false;
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const best = Math.min(via(r - 1, c), via(r + 1, c), via(r, c - 1), via(r, c + 1));
        changed ||= best < distance[r][c];
        distance[r][c] = Math.min(distance[r][c], best);
      }
    }
  }
  if (task === 1) return distance.flat().filter(Number.isFinite).length;
  const exits = distance.flatMap((line, r) =>
    line.filter((_, c) => open[r][c] && (r === 0 || c === 0 || r === rows - 1 || c === cols - 1))
  );
  const shortest = Math.min(...exits);
  return shortest === Infinity ? -1 : shortest;
}

/** The length of the longest subsequence that two words share. */
function commonLength(a: string, b: string): number {
  let above = new Array<number>(b.length + 1).fill(0);
  for (const letter of a) {
    const line = [0];
    for (let j = 0; j < b.length; j++) {
      line.push(letter === b[j] ? above[j] + 1 : Math.max(above[j + 1], line[j]));
    }
    above = line;
  }
  return above[b.length];
}
