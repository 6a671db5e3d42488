// Read `t` once, and take each letter that `s` needs next: an earlier match is never worse than a
// later one. O(n) time, O(1) space.
class Solution {
    public boolean isSubsequence(String s, String t) {
        int matched = 0;
        for (char c : t.toCharArray()) {
            if (matched < s.length() && c == s.charAt(matched)) matched++;
        }
        return matched == s.length();
    }
}
