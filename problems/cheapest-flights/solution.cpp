// Bellman-Ford, for k + 1 rounds. A round reads only the prices of the round before, so it adds at
// most one flight to a trip. O(k × (n + E)) time, O(n) space.
class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        const int UNREACHED = INT_MAX / 2;  // Leaves room to add a price.
        vector<int> prices(n, UNREACHED);
        prices[src] = 0;
        for (int stops = 0; stops <= k; stops++) {
            const vector<int> before = prices;
            for (const auto& flight : flights) {
                int from = flight[0], to = flight[1], price = flight[2];
                prices[to] = min(prices[to], before[from] + price);
            }
        }
        return prices[dst] == UNREACHED ? -1 : prices[dst];
    }
};
