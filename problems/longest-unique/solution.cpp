// The window is the longest one without a repeat that ends at `right`. When the new character is
// already in it, `left` jumps past the earlier copy. O(n) time.
class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        vector<int> lastSeen(128, -1);
        int left = 0, longest = 0;
        for (int right = 0; right < ssize(s); right++) {
            left = max(left, lastSeen[s[right]] + 1);
            lastSeen[s[right]] = right;
            longest = max(longest, right - left + 1);
        }
        return longest;
    }
};
