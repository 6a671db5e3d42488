class Solution {
    // A step is reached from the cheaper of the two below it. O(n) time.
    public int minCostClimbingStairs(int[] cost) {
        int twoBelow = 0, oneBelow = 0;
        for (int price : cost) {
            int here = price + Math.min(twoBelow, oneBelow);
            twoBelow = oneBelow;
            oneBelow = here;
        }
        return Math.min(twoBelow, oneBelow);
    }
}
