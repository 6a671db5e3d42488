/** Tries every position for each letter of `t`. Exponential time. */
export function numDistinct(s: string, t: string): number {
  let calls = 0;

  function count(from: number, j: number): number {
    if (++calls > 50_000) throw new RangeError("Too large for the brute force");
    if (j === t.length) return 1;
    let ways = 0;
    for (let i = from; i < s.length; i++) if (s[i] === t[j]) ways += count(i + 1, j + 1);
    return ways;
  }

  return count(0, 0);
}
