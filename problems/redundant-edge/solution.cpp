// Union-find: the first edge whose ends are joined already is the last edge of the cycle.
// O(n log n) time with path compression, and O(n) space.
class Solution {
    vector<int> parent;

    int find(int node) { return parent[node] == node ? node : parent[node] = find(parent[node]); }

public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        parent.resize(edges.size() + 1);
        iota(parent.begin(), parent.end(), 0);
        for (const auto& edge : edges) {
            int a = find(edge[0]), b = find(edge[1]);
            if (a == b) return edge;
            parent[a] = b;
        }
        return {};
    }
};
