// Take the intervals by start. A min-heap holds the end time of each room, and a room is added only
// if even the earliest is too late. O(n log n) time, O(n) space.
class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        priority_queue<int, vector<int>, greater<int>> ends;
        for (const auto& interval : intervals) {
            if (!ends.empty() && ends.top() <= interval[0]) ends.pop();
            ends.push(interval[1]);
        }
        return ends.size();
    }
};
