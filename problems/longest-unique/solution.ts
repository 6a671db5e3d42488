/**
 * The window is the longest one without a repeat that ends at `right`. When the new character is
 * already in it, `left` jumps past the earlier copy. O(n) time.
 */
export function lengthOfLongestSubstring(s: string): number {
  const lastSeen = new Map<string, number>();
  let left = 0, longest = 0;
  for (let right = 0; right < s.length; right++) {
    const earlier = lastSeen.get(s[right]);
    if (earlier !== undefined) left = Math.max(left, earlier + 1);
    lastSeen.set(s[right], right);
    longest = Math.max(longest, right - left + 1);
  }
  return longest;
}
