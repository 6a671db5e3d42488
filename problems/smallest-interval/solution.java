// Sweep the queries in rising order. A heap by size holds the intervals that have started, and one
// that has ended is dropped when it comes to the top. O(n log n) time, O(n) space.
class Solution {
    public int[] minInterval(int[][] intervals, int[] queries) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        int[] sorted = queries.clone();
        Arrays.sort(sorted);
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(Solution::size));
        Map<Integer, Integer> answers = new HashMap<>();
        int next = 0;
        for (int query : sorted) {
            while (next < intervals.length && intervals[next][0] <= query) {
                heap.add(intervals[next++]);
            }
            while (!heap.isEmpty() && heap.peek()[1] < query) heap.remove();
            answers.put(query, heap.isEmpty() ? -1 : size(heap.peek()));
        }
        return Arrays.stream(queries).map(answers::get).toArray();
    }

    private static int size(int[] interval) {
        return interval[1] - interval[0] + 1;
    }
}
