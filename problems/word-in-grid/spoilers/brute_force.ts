/** Lists every path for each longer start of the word, as arrays of places. */
export function exist(board: string[][], word: string): boolean {
  const places = board.flatMap((line, row) => line.map((letter, col) => ({ letter, row, col })));
  let paths: typeof places[] = [[]];
  for (const wanted of word) {
    if (paths.length > 2000) throw new RangeError("Too many paths for brute force");
    const matches = places.filter(({ letter }) => letter === wanted);
    paths = paths.flatMap((path) => {
      const [last] = path;
      return matches
        .filter(({ row, col }) =>
          !last || Math.abs(row - last.row) + Math.abs(col - last.col) === 1
        )
        .filter((place) => !path.includes(place))
        .map((place) => [place, ...path]);
    });
  }
  return paths.length > 0;
}
