/**
 * A window needs its length minus its highest count in changes. Only a new record count can allow a
 * longer window, so the window grows or slides, and never shrinks. O(n) time, O(1) space.
 */
export function characterReplacement(s: string, k: number): number {
  const counts = new Map<string, number>();
  let left = 0, maxCount = 0;
  for (let right = 0; right < s.length; right++) {
    const count = (counts.get(s[right]) ?? 0) + 1;
    counts.set(s[right], count);
    maxCount = Math.max(maxCount, count);
    if (right - left + 1 > maxCount + k) {
      counts.set(s[left], counts.get(s[left])! - 1);
      left++;
    }
  }
  return s.length - left;
}
