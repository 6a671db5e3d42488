/** Rides every route. It takes as long as the answer is large. */
export function uniquePaths(m: number, n: number): number {
  let steps = 0;
  function ride(street: number, avenue: number): number {
    if (++steps > 20_000) throw new RangeError("Too many routes for brute force");
    if (street > m || avenue > n) return 0;
    if (street === m && avenue === n) return 1;
    return ride(street + 1, avenue) + ride(street, avenue + 1);
  }
  return ride(1, 1);
}
