const LIMIT = Math.floor(2 ** 31 / 10);

/** Moves one digit at a time, and checks for room before each step. O(d) time for d digits. */
export function reverse(x: number): number {
  let reversed = 0;
  while (x !== 0) {
    // A tenth digit is the first of `x`, so it is at most 2, and fits after LIMIT itself.
    if (Math.abs(reversed) > LIMIT) return 0;
    reversed = reversed * 10 + x % 10;
    x = Math.trunc(x / 10);
  }
  return reversed;
}
