// Union-find: the first edge whose ends are joined already is the last edge of the cycle.
// O(n log n) time with path compression, and O(n) space.
class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        int[] parent = IntStream.rangeClosed(0, edges.length).toArray();
        for (int[] edge : edges) {
            int a = find(parent, edge[0]), b = find(parent, edge[1]);
            if (a == b) return edge;
            parent[a] = b;
        }
        return new int[0];
    }

    private int find(int[] parent, int node) {
        if (parent[node] != node) parent[node] = find(parent, parent[node]);
        return parent[node];
    }
}
