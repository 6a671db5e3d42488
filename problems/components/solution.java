// Union-find: each node starts as a component, and an edge between two different ones joins them.
// Very nearly O(V + E) time, O(V) space.
class Solution {
    public int countComponents(int n, int[][] edges) {
        int[] parent = IntStream.range(0, n).toArray(), size = new int[n];
        Arrays.fill(size, 1);
        int components = n;
        for (int[] edge : edges) {
            int a = find(parent, edge[0]), b = find(parent, edge[1]);
            if (a == b) continue;
            int large = size[a] >= size[b] ? a : b, small = large == a ? b : a;
            parent[small] = large;
            size[large] += size[small];
            components--;
        }
        return components;
    }

    private int find(int[] parent, int node) {
        if (parent[node] != node) parent[node] = find(parent, parent[node]);
        return parent[node];
    }
}
