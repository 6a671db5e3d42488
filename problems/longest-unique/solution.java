// The window is the longest one without a repeat that ends at `right`. When the new character is
// already in it, `left` jumps past the earlier copy. O(n) time.
class Solution {
    public int lengthOfLongestSubstring(String s) {
        Map<Character, Integer> lastSeen = new HashMap<>();
        int left = 0, longest = 0;
        for (int right = 0; right < s.length(); right++) {
            Integer earlier = lastSeen.put(s.charAt(right), right);
            if (earlier != null) left = Math.max(left, earlier + 1);
            longest = Math.max(longest, right - left + 1);
        }
        return longest;
    }
}
