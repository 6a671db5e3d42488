// A window needs its length minus its highest count in changes. Only a new record count can allow a
// longer window, so the window grows or slides, and never shrinks. O(n) time, O(1) space.
class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[26];
        int left = 0, maxCount = 0;
        for (int right = 0; right < s.length(); right++) {
            maxCount = Math.max(maxCount, ++counts[s.charAt(right) - 'A']);
            if (right - left + 1 - maxCount > k) counts[s.charAt(left++) - 'A']--;
        }
        return s.length() - left;
    }
}
