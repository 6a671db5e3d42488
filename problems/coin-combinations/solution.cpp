class Solution {
public:
    // Allows one more value at a time, so each combination has one order. O(amount * n) time.
    int change(int amount, vector<int>& coins) {
        // Unsigned, since a count that the answer does not use may overflow.
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            for (int sum = coin; sum <= amount; sum++) ways[sum] += ways[sum - coin];
        }
        return ways[amount];
    }
};
