class Solution {
public:
    // Stretches a part to the last place of each letter in it, and cuts there. O(n) time.
    vector<int> partitionLabels(string s) {
        int n = s.size();
        array<int, 26> last{};
        for (int i = 0; i < n; i++) last[s[i] - 'a'] = i;
        vector<int> lengths;
        for (int i = 0, start = 0, end = 0; i < n; i++) {
            end = max(end, last[s[i] - 'a']);
            if (i == end) {
                lengths.push_back(end - start + 1);
                start = i + 1;
            }
        }
        return lengths;
    }
};
