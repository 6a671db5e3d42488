// Each entry also holds the smallest number at or below it. O(1) a call.
class MinStack {
    struct Entry {
        int val, smallest;
    };
    stack<Entry> entries;

public:
    void push(int val) {
        entries.push({val, entries.empty() ? val : min(val, getMin())});
    }

    void pop() {
        entries.pop();
    }

    int top() {
        return entries.top().val;
    }

    int getMin() {
        return entries.top().smallest;
    }
};
