/**
 * Grow the window until it has all of `t`, then shrink it until it does not. `need` is how many
 * more of each letter it lacks, negative for spare ones, and `missing` is the sum of the positive
 * ones. O(|s| + |t|) time.
 */
export function minWindow(s: string, t: string): string {
  const need = new Map<string, number>();
  function addNeed(letter: string, change: number): number {
    const count = (need.get(letter) ?? 0) + change;
    need.set(letter, count);
    return count;
  }
  for (const letter of t) addNeed(letter, 1);

  let missing = t.length, left = 0, best = "";
  for (let right = 0; right < s.length; right++) {
    if (addNeed(s[right], -1) >= 0) missing--;
    while (missing === 0) {
      if (best === "" || right + 1 - left < best.length) best = s.slice(left, right + 1);
      if (addNeed(s[left++], 1) > 0) missing++;
    }
  }
  return best;
}
