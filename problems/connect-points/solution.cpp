// Prim's algorithm: each point outside the tree keeps its distance to it, and the nearest joins
// next. Every pair is an edge, so a scan beats a heap. O(n²) time, O(n) space.
class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        int n = points.size(), total = 0, latest = 0;
        vector<int> distance(n, INT_MAX);
        vector<bool> inTree(n);
        for (int links = 1; links < n; links++) {
            inTree[latest] = true;
            int x = points[latest][0], y = points[latest][1], nearest = -1;
            for (int i = 0; i < n; i++) {
                if (inTree[i]) continue;
                distance[i] = min(distance[i], abs(points[i][0] - x) + abs(points[i][1] - y));
                if (nearest == -1 || distance[i] < distance[nearest]) nearest = i;
            }
            total += distance[nearest];
            latest = nearest;
        }
        return total;
    }
};
