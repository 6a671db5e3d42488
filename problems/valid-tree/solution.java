// Union-find: an edge whose ends are connected already closes a cycle, and n - 1 edges with no
// cycle make a tree. O(V + E log V) time with path compression, O(V) space.
class Solution {
    public boolean validTree(int n, int[][] edges) {
        int[] parent = IntStream.range(0, n).toArray();
        for (int[] edge : edges) {
            int a = find(parent, edge[0]), b = find(parent, edge[1]);
            if (a == b) return false;
            parent[a] = b;
        }
        return edges.length == n - 1;
    }

    private int find(int[] parent, int node) {
        if (parent[node] != node) parent[node] = find(parent, parent[node]);
        return parent[node];
    }
}
