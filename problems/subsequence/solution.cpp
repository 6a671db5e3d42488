// Read `t` once, and take each letter that `s` needs next: an earlier match is never worse than a
// later one. O(n) time, O(1) space.
class Solution {
public:
    bool isSubsequence(string s, string t) {
        size_t matched = 0;
        for (char c : t) {
            if (matched < s.size() && c == s[matched]) matched++;
        }
        return matched == s.size();
    }
};
