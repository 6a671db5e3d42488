/** Tests every stretch, longest first. O(n³). */
export function lengthOfLongestSubstring(s: string): number {
  if (s.length > 70) throw new RangeError("Too long for brute force");
  for (let length = s.length; length > 0; length--) {
    for (let start = 0; start + length <= s.length; start++) {
      if (new Set(s.slice(start, start + length)).size === length) return length;
    }
  }
  return 0;
}
