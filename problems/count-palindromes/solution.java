// Each palindrome has one centre, and each step outwards from a centre finds one more. O(n²) time,
// O(1) space.
class Solution {
    public int countSubstrings(String s) {
        int count = 0;
        for (int centre = 0; centre < s.length(); centre++) {
            count += expand(s, centre, centre) + expand(s, centre, centre + 1);
        }
        return count;
    }

    private int expand(String s, int left, int right) {
        int count = 0;
        while (left >= 0 && right < s.length() && s.charAt(left--) == s.charAt(right++)) count++;
        return count;
    }
}
