// Dynamic programming over pairs of a stone and the jump that landed on it. Jumps go forwards, so a
// stone's set of speeds is complete before it is read. O(n²) time and space.
class Solution {
public:
    bool canCross(vector<int>& stones) {
        unordered_map<int, unordered_set<int>> speeds;
        for (int position : stones) speeds[position] = {};
        speeds[0].insert(0);
        for (int position : stones) {
            for (int speed : speeds[position]) {
                for (int jump = max(1, speed - 1); jump <= speed + 1; jump++) {
                    auto landing = speeds.find(position + jump);
                    if (landing != speeds.end()) landing->second.insert(jump);
                }
            }
        }
        return !speeds[stones.back()].empty();
    }
};
