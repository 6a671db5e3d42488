// Two words are anagrams when each letter has the same count in both. O(n) time, O(1) space.
class Solution {
public:
    bool isAnagram(string s, string t) {
        array<int, 26> counts{};
        for (char c : s) counts[c - 'a']++;
        for (char c : t) counts[c - 'a']--;
        return ranges::all_of(counts, [](int count) { return count == 0; });
    }
};
