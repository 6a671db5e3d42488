/**
 * Moves the end of a window right until it has all of `t`, then its start until it no longer does.
 * `wanted` is how many more of each letter it needs, negative for spare ones, and `missing` is the
 * sum of the positive ones. Both ends only move right. O(|s| + |t|) time.
 */
export function minWindow(s: string, t: string): string {
  const wanted = new Map<string, number>();
  function want(letter: string, change: number): number {
    const count = (wanted.get(letter) ?? 0) + change;
    wanted.set(letter, count);
    return count;
  }
  for (const letter of t) want(letter, 1);

  let missing = t.length, start = 0, best = "";
  for (let end = 0; end < s.length; end++) {
    if (want(s[end], -1) >= 0) missing--;
    while (missing === 0) {
      if (best === "" || end + 1 - start < best.length) best = s.slice(start, end + 1);
      if (want(s[start++], 1) > 0) missing++;
    }
  }
  return best;
}
