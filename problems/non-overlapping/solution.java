// Of the intervals that still fit, keep the one that ends first: no other leaves more room for the
// rest. O(n log n) time.
class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[1]));
        int prevEnd = Integer.MIN_VALUE, removed = 0;
        for (int[] interval : intervals) {
            if (interval[0] >= prevEnd) prevEnd = interval[1];
            else removed++;
        }
        return removed;
    }
}
