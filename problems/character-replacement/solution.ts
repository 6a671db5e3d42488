/**
 * A window can be made one colour if all but `k` of it have its commonest letter. `most` is the
 * highest count that any window has had, and only a higher one can allow a longer window. So the
 * window never shrinks: it grows or slides, and ends as long as the answer. O(n) time.
 */
export function characterReplacement(s: string, k: number): number {
  const counts = new Map<string, number>();
  let start = 0, most = 0;
  for (let end = 0; end < s.length; end++) {
    const count = (counts.get(s[end]) ?? 0) + 1;
    counts.set(s[end], count);
    most = Math.max(most, count);
    if (end - start + 1 > most + k) {
      counts.set(s[start], counts.get(s[start])! - 1);
      start++;
    }
  }
  return s.length - start;
}
