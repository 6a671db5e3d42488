// Remove all the leaves, layer by layer. The last layer is the centre. O(n) time and space.
class Solution {
public:
    vector<int> findMinHeightTrees(int n, vector<vector<int>>& edges) {
        vector<vector<int>> neighbours(n);
        for (const auto& edge : edges) {
            neighbours[edge[0]].push_back(edge[1]);
            neighbours[edge[1]].push_back(edge[0]);
        }
        vector<int> degrees(n), leaves;
        for (int node = 0; node < n; node++) {
            degrees[node] = neighbours[node].size();
            if (degrees[node] <= 1) leaves.push_back(node);
        }
        for (int left = n; left > 2;) {
            left -= leaves.size();
            vector<int> next;
            for (int leaf : leaves) {
                for (int node : neighbours[leaf]) {
                    if (--degrees[node] == 1) next.push_back(node);
                }
            }
            leaves = std::move(next);
        }
        return leaves;
    }
};
