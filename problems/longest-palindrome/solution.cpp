class Solution {
public:
    // Every pair of equal letters is used, and one spare letter can be the centre. O(n) time.
    int longestPalindrome(string s) {
        unordered_map<char, int> counts;
        for (char letter : s) counts[letter]++;
        int n = s.size(), paired = 0;
        for (auto [letter, count] : counts) paired += count / 2 * 2;
        return paired < n ? paired + 1 : paired;
    }
};
