// Expand around each centre, on a character or between two, while both ends match. O(n²) time.
class Solution {
public:
    string longestPalindrome(string s) {
        int n = s.size(), start = 0, length = 0;
        auto expand = [&](int left, int right) {
            while (left >= 0 && right < n && s[left] == s[right]) {
                left--;
                right++;
            }
            if (right - left - 1 > length) {
                start = left + 1;
                length = right - left - 1;
            }
        };
        for (int centre = 0; centre < n; centre++) {
            expand(centre, centre);
            expand(centre, centre + 1);
        }
        return s.substr(start, length);
    }
};
