/**
 * The window from `start` to `end` is the longest one without a repeat that ends there. When its
 * new character is already in it, the start jumps past the earlier copy. O(n) time.
 */
export function lengthOfLongestSubstring(s: string): number {
  const lastSeen = new Map<string, number>();
  let start = 0, longest = 0;
  for (let end = 0; end < s.length; end++) {
    const earlier = lastSeen.get(s[end]);
    if (earlier !== undefined) start = Math.max(start, earlier + 1);
    lastSeen.set(s[end], end);
    longest = Math.max(longest, end - start + 1);
  }
  return longest;
}
