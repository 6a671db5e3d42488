class Solution {
public:
    // The lowest card that is left must start a run. O(n log n) time.
    bool isNStraightHand(vector<int>& hand, int groupSize) {
        map<int, int> counts;
        for (int card : hand) counts[card]++;
        while (!counts.empty()) {
            int first = counts.begin()->first;
            for (int card = first; card < first + groupSize; card++) {
                auto found = counts.find(card);
                if (found == counts.end()) return false;
                if (--found->second == 0) counts.erase(found);
            }
        }
        return true;
    }
};
