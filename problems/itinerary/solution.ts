/**
 * Hierholzer's algorithm: take the first unused ticket each time, and record an airport once it has
 * none left. That gives the journey backwards. O(n log n) time, O(n) space.
 */
export function findItinerary(tickets: string[][]): string[] {
  const destinations = new Map<string, string[]>();
  for (const [from, to] of tickets) {
    if (!destinations.has(from)) destinations.set(from, []);
    destinations.get(from)!.push(to);
  }
  for (const unused of destinations.values()) unused.sort().reverse();
  const route: string[] = [];
  function visit(airport: string): void {
    const unused = destinations.get(airport) ?? [];
    while (unused.length > 0) visit(unused.pop()!);
    route.push(airport);
  }
  visit("JFK");
  return route.reverse();
}
