class Solution {
public:
    bool isSubsequence(string s, string t) {
        size_t matched = 0;
        for (char letter : t) matched += matched < s.size() && s[matched] == letter;
        return matched == s.size();
    }
};
