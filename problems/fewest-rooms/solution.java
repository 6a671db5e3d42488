// Take the intervals by start. A min-heap holds the end time of each room, and a room is added only
// if even the earliest is too late. O(n log n) time, O(n) space.
class Solution {
    public int minMeetingRooms(int[][] intervals) {
        Arrays.sort(intervals, Comparator.comparingInt(interval -> interval[0]));
        Queue<Integer> ends = new PriorityQueue<>();
        for (int[] interval : intervals) {
            if (!ends.isEmpty() && ends.peek() <= interval[0]) ends.remove();
            ends.add(interval[1]);
        }
        return ends.size();
    }
}
