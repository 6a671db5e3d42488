// Expand around each centre, on a character or between two, while both ends match. O(n²) time.
class Solution {
    public String longestPalindrome(String s) {
        int start = 0, longest = 0;
        for (int centre = 0; centre < s.length(); centre++) {
            int length = Math.max(expand(s, centre, centre), expand(s, centre, centre + 1));
            if (length > longest) {
                longest = length;
                start = centre - (length - 1) / 2;
            }
        }
        return s.substring(start, start + longest);
    }

    private int expand(String s, int left, int right) {
        while (left >= 0 && right < s.length() && s.charAt(left) == s.charAt(right)) {
            left--;
            right++;
        }
        return right - left - 1;
    }
}
