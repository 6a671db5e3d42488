// A key's entries arrive in order of time, so get can binary search them. O(log n) a call.
class TimeMap {
    struct Entry {
        int timestamp;
        string value;
    };
    unordered_map<string, vector<Entry>> history;

public:
    void set(string key, string value, int timestamp) {
        history[key].push_back({timestamp, value});
    }

    string get(string key, int timestamp) {
        const auto& entries = history[key];
        auto later = partition_point(entries.begin(), entries.end(), [&](const Entry& entry) {
            return entry.timestamp <= timestamp;
        });
        return later == entries.begin() ? "" : prev(later)->value;
    }
};
