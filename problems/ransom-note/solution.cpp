class Solution {
public:
    // Counts the magazine's letters, then spends one for each letter of the note. O(m + n) time.
    bool canConstruct(string ransomNote, string magazine) {
        array<int, 26> counts{};
        for (char letter : magazine) counts[letter - 'a']++;
        for (char letter : ransomNote) {
            if (--counts[letter - 'a'] < 0) return false;
        }
        return true;
    }
};
