// `row[j]` is the answer for `text1` so far and the first j letters of `text2`. Equal last letters
// are paired, and otherwise one of the two is dropped. O(m n) time, O(n) space.
class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int n = text2.size();
        vector<int> above(n + 1), row(n + 1);
        for (char letter : text1) {
            for (int j = 1; j <= n; j++) {
                row[j] = letter == text2[j - 1] ? above[j - 1] + 1 : max(above[j], row[j - 1]);
            }
            swap(above, row);
        }
        return above[n];
    }
};
