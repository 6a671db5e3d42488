// `row[j]` is the answer for `text1` so far and the first j letters of `text2`. Equal last letters
// are paired, and otherwise one of the two is dropped. O(m n) time, O(n) space.
class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int n = text2.length();
        int[] above = new int[n + 1];
        for (char letter : text1.toCharArray()) {
            int[] row = new int[n + 1];
            for (int j = 1; j <= n; j++) {
                if (letter == text2.charAt(j - 1)) row[j] = above[j - 1] + 1;
                else row[j] = Math.max(above[j], row[j - 1]);
            }
            above = row;
        }
        return above[n];
    }
}
