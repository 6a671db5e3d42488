/** Crosses each letter of `t` off a copy of `s`. O(n²). */
export function isAnagram(s: string, t: string): boolean {
  if (s.length > 2000) throw new RangeError("Too long for brute force");
  let left = [...s];
  for (const letter of t) {
    const at = left.indexOf(letter);
    if (at < 0) return false;
    left = left.filter((_, i) => i !== at);
  }
  return left.length === 0;
}
