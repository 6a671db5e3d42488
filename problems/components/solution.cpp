// Union-find: each node starts as a component, and an edge between two different ones joins them.
// Very nearly O(V + E) time, O(V) space.
class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> parent(n), size(n, 1);
        iota(parent.begin(), parent.end(), 0);
        int components = n;
        for (const auto& edge : edges) {
            int large = find(parent, edge[0]), small = find(parent, edge[1]);
            if (large == small) continue;
            if (size[large] < size[small]) swap(large, small);
            parent[small] = large;
            size[large] += size[small];
            components--;
        }
        return components;
    }

private:
    int find(vector<int>& parent, int node) {
        if (parent[node] != node) parent[node] = find(parent, parent[node]);
        return parent[node];
    }
};
