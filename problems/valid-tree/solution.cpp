// Union-find: an edge whose ends are connected already closes a cycle, and n - 1 edges with no
// cycle make a tree. O(V + E log V) time with path compression, O(V) space.
class Solution {
public:
    bool validTree(int n, vector<vector<int>>& edges) {
        vector<int> parent(n);
        iota(parent.begin(), parent.end(), 0);
        for (const auto& edge : edges) {
            int a = find(parent, edge[0]), b = find(parent, edge[1]);
            if (a == b) return false;
            parent[a] = b;
        }
        return ssize(edges) == n - 1;
    }

private:
    int find(vector<int>& parent, int node) {
        if (parent[node] != node) parent[node] = find(parent, parent[node]);
        return parent[node];
    }
};
