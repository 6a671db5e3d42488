function next(n: number): number {
  let sum = 0;
  for (; n > 0; n = Math.floor(n / 10)) sum += (n % 10) ** 2;
  return sum;
}

/** The numbers soon stay small, so one must repeat. It is 1 only if `n` is happy. O(log n) time. */
export function isHappy(n: number): boolean {
  const seen = new Set<number>();
  while (!seen.has(n)) {
    seen.add(n);
    n = next(n);
  }
  return n === 1;
}
