class Solution {
public:
    // Keeps the best balance for each way to end a day: holding, just sold, or free. O(n) time.
    int maxProfit(vector<int>& prices) {
        int holding = -prices[0], sold = 0, free = 0;
        for (int price : prices) {
            int selling = holding + price;
            holding = max(holding, free - price);
            free = max(free, sold);
            sold = selling;
        }
        return max(free, sold);
    }
};
