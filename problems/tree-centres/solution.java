// Remove all the leaves, layer by layer. The last layer is the centre. O(n) time and space.
class Solution {
    public List<Integer> findMinHeightTrees(int n, int[][] edges) {
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node < n; node++) neighbours.add(new ArrayList<>());
        for (int[] edge : edges) {
            neighbours.get(edge[0]).add(edge[1]);
            neighbours.get(edge[1]).add(edge[0]);
        }
        int[] degrees = neighbours.stream().mapToInt(List::size).toArray();
        List<Integer> leaves = IntStream.range(0, n).filter(i -> degrees[i] <= 1).boxed().toList();
        for (int left = n; left > 2; ) {
            left -= leaves.size();
            List<Integer> next = new ArrayList<>();
            for (int leaf : leaves) {
                for (int node : neighbours.get(leaf)) {
                    if (--degrees[node] == 1) next.add(node);
                }
            }
            leaves = next;
        }
        return leaves;
    }
}
