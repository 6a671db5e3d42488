class Solution {
public:
    // A step is reached from the cheaper of the two below it. O(n) time.
    int minCostClimbingStairs(vector<int>& cost) {
        int twoBelow = 0, oneBelow = 0;
        for (int price : cost) {
            int here = price + min(twoBelow, oneBelow);
            twoBelow = oneBelow;
            oneBelow = here;
        }
        return min(twoBelow, oneBelow);
    }
};
