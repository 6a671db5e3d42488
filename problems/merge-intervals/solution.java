// In order of their starts, an interval can overlap only the last merged one. O(n log n) time, O(n)
// space.
class Solution {
    public int[][] merge(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        Deque<int[]> merged = new ArrayDeque<>();
        for (int[] interval : intervals) {
            int[] last = merged.peekLast();
            if (last != null && interval[0] <= last[1]) last[1] = Math.max(last[1], interval[1]);
            else merged.addLast(interval);
        }
        return merged.toArray(new int[0][]);
    }
}
