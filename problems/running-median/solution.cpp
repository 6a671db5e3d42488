// A max-heap holds the lower half, and a min-heap the upper. `lower` has as many numbers, or one
// more, so the median is at the tops. Adding takes O(log n) time, and asking O(1).
class MedianFinder {
public:
    void addNum(int num) {
        lower.push(num);
        upper.push(lower.top());
        lower.pop();
        if (upper.size() > lower.size()) {
            lower.push(upper.top());
            upper.pop();
        }
    }

    double findMedian() {
        if (lower.size() > upper.size()) return lower.top();
        return (lower.top() + upper.top()) / 2.0;
    }

private:
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<int>> upper;
};
