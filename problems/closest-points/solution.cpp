// A max-heap keeps the k closest so far, and drops its furthest. O(n log k) time, O(k) space.
class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        priority_queue<pair<int, int>> heap;  // The squared distance and the index.
        for (int i = 0; i < (int)points.size(); i++) {
            int x = points[i][0], y = points[i][1];
            heap.emplace(x * x + y * y, i);
            if ((int)heap.size() > k) heap.pop();
        }
        vector<vector<int>> closest;
        for (; !heap.empty(); heap.pop()) closest.push_back(points[heap.top().second]);
        return closest;
    }
};
