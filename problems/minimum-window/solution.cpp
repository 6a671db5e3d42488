// Grow the window until it has all of `t`, then shrink it until it does not. `need` is how many
// more of each letter it lacks, negative for spare ones, and `missing` is the sum of the positive
// ones. O(|s| + |t|) time.
class Solution {
public:
    string minWindow(string s, string t) {
        array<int, 128> need{};
        for (char c : t) need[c]++;
        int missing = t.size(), left = 0, start = 0, length = 0;
        for (int right = 0; right < ssize(s); right++) {
            if (--need[s[right]] >= 0) missing--;
            while (missing == 0) {
                if (length == 0 || right - left + 1 < length) {
                    start = left;
                    length = right - left + 1;
                }
                if (++need[s[left++]] > 0) missing++;
            }
        }
        return s.substr(start, length);
    }
};
