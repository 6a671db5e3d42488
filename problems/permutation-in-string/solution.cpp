class Solution {
public:
    // Slides a window as long as s1 over s2, and keeps its letter counts. O(m + n) time.
    bool checkInclusion(string s1, string s2) {
        array<int, 26> need{}, window{};
        for (char letter : s1) need[letter - 'a']++;
        for (size_t right = 0; right < s2.size(); right++) {
            window[s2[right] - 'a']++;
            if (right >= s1.size()) window[s2[right - s1.size()] - 'a']--;
            if (window == need) return true;
        }
        return false;
    }
};
