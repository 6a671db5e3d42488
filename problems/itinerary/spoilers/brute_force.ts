/** Tries the tickets in alphabetical order, and backtracks at a dead end. Exponential time. */
export function findItinerary(tickets: string[][]): string[] {
  let tries = 0;
  function journey(airport: string, left: string[][]): string[] | undefined {
    if (++tries > 2000) throw new RangeError("Too large for the brute force");
    if (left.length === 0) return [airport];
    for (const [i, [from, to]] of left.entries()) {
      const rest = from === airport && journey(to, left.toSpliced(i, 1));
      if (rest) return [airport, ...rest];
    }
  }
  return journey("JFK", tickets.toSorted())!;
}
