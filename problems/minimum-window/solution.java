// Grow the window until it has all of `t`, then shrink it until it does not. `need` is how many
// more of each letter it lacks, negative for spare ones, and `missing` is the sum of the positive
// ones. O(|s| + |t|) time.
class Solution {
    public String minWindow(String s, String t) {
        int[] need = new int[128];
        for (char c : t.toCharArray()) need[c]++;
        int missing = t.length(), left = 0, start = 0, length = 0;
        for (int right = 0; right < s.length(); right++) {
            if (--need[s.charAt(right)] >= 0) missing--;
            while (missing == 0) {
                if (length == 0 || right - left + 1 < length) {
                    start = left;
                    length = right - left + 1;
                }
                if (++need[s.charAt(left++)] > 0) missing++;
            }
        }
        return s.substring(start, start + length);
    }
}
