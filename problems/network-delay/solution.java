// Dijkstra's algorithm: a node first leaves the heap at its earliest time. O(E log n) time.
class Solution {
    private record Arrival(int node, int time) {}

    public int networkDelayTime(int[][] times, int n, int k) {
        Map<Integer, List<int[]>> leaving =
                Arrays.stream(times).collect(Collectors.groupingBy(link -> link[0]));
        PriorityQueue<Arrival> heap = new PriorityQueue<>(Comparator.comparingInt(Arrival::time));
        heap.add(new Arrival(k, 0));
        Set<Integer> reached = new HashSet<>();
        while (!heap.isEmpty()) {
            Arrival first = heap.remove();
            if (!reached.add(first.node())) continue;
            if (reached.size() == n) return first.time();
            for (int[] link : leaving.getOrDefault(first.node(), List.of())) {
                heap.add(new Arrival(link[1], first.time() + link[2]));
            }
        }
        return -1;
    }
}
