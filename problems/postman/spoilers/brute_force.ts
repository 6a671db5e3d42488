/** Tries every floor with every ceiling that would beat the best range so far. */
export function minFatigue(village: string[], altitudes: number[][]): number {
  const levels = [...new Set(altitudes.flat())].sort((a, b) => b - a);
  const stops = village.join("").replaceAll(".", "").length;
  const officeRow = village.findIndex((marks) => marks.includes("P"));
  const officeCol = village[officeRow].indexOf("P");

  function stopsReached(floor: number, ceiling: number): number {
    const seen = village.map((marks) => new Array<boolean>(marks.length).fill(false));
    function visit(row: number, col: number): number {
      if (row < 0 || col < 0 || row >= village.length || col >= village.length) return 0;
      if (seen[row][col] || altitudes[row][col] < floor || altitudes[row][col] > ceiling) return 0;
      seen[row][col] = true;
      let found = village[row][col] === "." ? 0 : 1;
      for (let r = row - 1; r <= row + 1; r++) {
        for (let c = col - 1; c <= col + 1; c++) found += visit(r, c);
      }
      return found;
    }
    return visit(officeRow, officeCol);
  }

  let best = Infinity;
  for (const floor of levels) {
    for (const ceiling of levels) {
      if (ceiling - floor >= best) continue;
      if (stopsReached(floor, ceiling) < stops) break; // A lower ceiling cannot help.
      best = ceiling - floor;
    }
  }
  return best;
}
