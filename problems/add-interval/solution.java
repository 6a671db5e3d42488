// An interval lies wholly before the new one, lies wholly after it, or merges into it. O(n) time
// and space.
class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        List<int[]> result = new ArrayList<>();
        int n = intervals.length, i = 0, start = newInterval[0], end = newInterval[1];
        while (i < n && intervals[i][1] < start) result.add(intervals[i++]);
        for (; i < n && intervals[i][0] <= end; i++) {
            start = Math.min(start, intervals[i][0]);
            end = Math.max(end, intervals[i][1]);
        }
        result.add(new int[] {start, end});
        while (i < n) result.add(intervals[i++]);
        return result.toArray(new int[0][]);
    }
}
