class Solution {
    // Allows one more value at a time, so each combination has one order. O(amount * n) time.
    public int change(int amount, int[] coins) {
        int[] ways = new int[amount + 1];
        ways[0] = 1;
        for (int coin : coins) {
            for (int sum = coin; sum <= amount; sum++) ways[sum] += ways[sum - coin];
        }
        return ways[amount];
    }
}
