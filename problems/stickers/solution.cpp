// `dp[mask]` is the fewest stickers that fill those positions of the target. A sticker only sets
// bits, so rising order finishes a mask before it is read. Some sticker must give the first missing
// letter, so no other is tried. O(2^t × n × w) time, for t letters and n stickers of w.
class Solution {
public:
    int minStickers(vector<string>& stickers, string target) {
        array<int, 26> positions{};
        for (int i = 0; i < ssize(target); i++) positions[target[i] - 'a'] |= 1 << i;
        unsigned full = (1u << target.size()) - 1;
        vector<int> dp(full + 1, INT_MAX);
        dp[0] = 0;
        for (unsigned mask = 0; mask < full; mask++) {
            if (dp[mask] == INT_MAX) continue;
            char firstMissing = target[countr_one(mask)];
            for (const string& sticker : stickers) {
                if (sticker.find(firstMissing) == string::npos) continue;
                int filled = mask;
                for (char letter : sticker) {
                    int empty = positions[letter - 'a'] & ~filled;
                    filled |= empty & -empty;  // Its lowest bit.
                }
                dp[filled] = min(dp[filled], dp[mask] + 1);
            }
        }
        return dp[full] == INT_MAX ? -1 : dp[full];
    }
};
