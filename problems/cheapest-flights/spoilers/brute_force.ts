/** Tries every trip of up to k + 1 flights that repeats no city. Exponential time. */
export function findCheapestPrice(
  _n: number,
  flights: number[][],
  src: number,
  dst: number,
  k: number,
): number {
  let trips = 0;
  function cheapest(trip: number[]): number {
    if (++trips > 2000) throw new RangeError("Too large for the brute force");
    if (trip.at(-1) === dst) return 0;
    if (trip.length > k + 1) return Infinity;
    const onward = flights.filter(([from, to]) => from === trip.at(-1) && !trip.includes(to));
    return Math.min(...onward.map(([, to, price]) => price + cheapest([...trip, to])));
  }
  const price = cheapest([src]);
  return price === Infinity ? -1 : price;
}
