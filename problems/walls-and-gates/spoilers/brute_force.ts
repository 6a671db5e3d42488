/** Lowers each room to one more than a neighbour, until nothing changes. O(cells²) time. */
export function wallsAndGates(rooms: number[][]): void {
  if (rooms.length * rooms[0].length > 2500) throw new RangeError("Too large for the brute force");
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const [r, row] of rooms.entries()) {
      for (let c = 0; c < row.length; c++) {
        for (const beside of [rooms[r - 1]?.[c], rooms[r + 1]?.[c], row[c - 1], row[c + 1]]) {
          if (beside >= 0 && beside + 1 < row[c]) [row[c], hasChanged] = [beside + 1, true];
        }
      }
    }
  }
}
