// Always run the ready letter with the most tasks left. Letters that must wait stand in a queue,
// and idle time is skipped. With at most 26 letters, that is O(m) time and O(1) space.
class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        unordered_map<char, int> counts;
        for (char task : tasks) counts[task]++;
        priority_queue<int> ready;
        for (auto [task, count] : counts) ready.push(count);
        queue<pair<int, int>> waiting;  // When a letter is ready, and its tasks left.
        int time = 0;
        while (!ready.empty() || !waiting.empty()) {
            if (ready.empty()) time = waiting.front().first;
            if (!waiting.empty() && waiting.front().first == time) {
                ready.push(waiting.front().second);
                waiting.pop();
            }
            int left = ready.top() - 1;
            ready.pop();
            time++;
            if (left > 0) waiting.emplace(time + n, left);
        }
        return time;
    }
};
