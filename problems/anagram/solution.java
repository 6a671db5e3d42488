// Two words are anagrams when each letter has the same count in both. O(n) time, O(1) space.
class Solution {
    public boolean isAnagram(String s, String t) {
        int[] counts = new int[26];
        for (char c : s.toCharArray()) counts[c - 'a']++;
        for (char c : t.toCharArray()) counts[c - 'a']--;
        for (int count : counts) {
            if (count != 0) return false;
        }
        return true;
    }
}
