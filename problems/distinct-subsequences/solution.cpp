class Solution {
public:
    // ways[j] counts the ways to spell j letters of t from the letters so far. O(m * n) time.
    int numDistinct(string s, string t) {
        // Unsigned, since a count that the answer does not use may overflow.
        vector<unsigned> ways(t.size() + 1);
        ways[0] = 1;
        for (char letter : s) {
            for (size_t j = t.size(); j > 0; j--) {
                if (t[j - 1] == letter) ways[j] += ways[j - 1];
            }
        }
        return ways.back();
    }
};
