const CODES = Array.from({ length: 26 }, (_, i) => String(i + 1));

/** Tries each letter as the next one. Exponential. */
export function numDecodings(s: string): number {
  let tries = 0;
  function read(at: number): number {
    if (++tries > 2000) throw new RangeError("Too many readings for brute force");
    if (at === s.length) return 1;
    return CODES.reduce(
      (sum, code) => s.startsWith(code, at) ? sum + read(at + code.length) : sum,
      0,
    );
  }
  return read(0);
}
