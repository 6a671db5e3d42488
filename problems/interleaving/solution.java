class Solution {
    // In row i, fits[j] says if i letters of s1 and j of s2 can start s3. O(m * n) time.
    public boolean isInterleave(String s1, String s2, String s3) {
        if (s1.length() + s2.length() != s3.length()) return false;
        boolean[] fits = new boolean[s2.length() + 1];
        for (int i = 0; i <= s1.length(); i++) {
            for (int j = 0; j <= s2.length(); j++) {
                boolean fromFirst = i > 0 && fits[j] && s1.charAt(i - 1) == s3.charAt(i + j - 1);
                boolean fromSecond =
                        j > 0 && fits[j - 1] && s2.charAt(j - 1) == s3.charAt(i + j - 1);
                fits[j] = i + j == 0 || fromFirst || fromSecond;
            }
        }
        return fits[s2.length()];
    }
}
