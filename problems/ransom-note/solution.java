class Solution {
    // Counts the magazine's letters, then spends one for each letter of the note. O(m + n) time.
    public boolean canConstruct(String ransomNote, String magazine) {
        int[] counts = new int[26];
        for (char letter : magazine.toCharArray()) counts[letter - 'a']++;
        for (char letter : ransomNote.toCharArray()) {
            if (--counts[letter - 'a'] < 0) return false;
        }
        return true;
    }
}
