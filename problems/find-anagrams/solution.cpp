class Solution {
public:
    // Slides a window as long as p over s, and keeps its letter counts. O(m + n) time.
    vector<int> findAnagrams(string s, string p) {
        int n = s.size(), m = p.size();
        array<int, 26> need{}, window{};
        for (char letter : p) need[letter - 'a']++;
        vector<int> starts;
        for (int right = 0; right < n; right++) {
            window[s[right] - 'a']++;
            if (right >= m) window[s[right - m] - 'a']--;
            if (window == need) starts.push_back(right + 1 - m);
        }
        return starts;
    }
};
