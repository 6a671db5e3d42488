// A window needs its length minus its highest count in changes. Only a new record count can allow a
// longer window, so the window grows or slides, and never shrinks. O(n) time, O(1) space.
class Solution {
public:
    int characterReplacement(string s, int k) {
        array<int, 26> counts{};
        int n = s.size(), left = 0, maxCount = 0;
        for (int right = 0; right < n; right++) {
            maxCount = max(maxCount, ++counts[s[right] - 'A']);
            if (right - left + 1 - maxCount > k) counts[s[left++] - 'A']--;
        }
        return n - left;
    }
};
