/**
 * Read `t` once, and take each letter that `s` needs next: an earlier match is never worse than a
 * later one. O(n) time, O(1) space.
 */
export function isSubsequence(s: string, t: string): boolean {
  let matched = 0;
  for (const letter of t) {
    if (letter === s[matched]) matched++;
  }
  return matched === s.length;
}
