// A max-heap holds the lower half, and a min-heap the upper. `lower` has as many numbers, or one
// more, so the median is at the tops. Adding takes O(log n) time, and asking O(1).
class MedianFinder {
    private final Queue<Integer> lower = new PriorityQueue<>(Comparator.reverseOrder());
    private final Queue<Integer> upper = new PriorityQueue<>();

    public void addNum(int num) {
        lower.add(num);
        upper.add(lower.remove());
        if (upper.size() > lower.size()) lower.add(upper.remove());
    }

    public double findMedian() {
        if (lower.size() > upper.size()) return lower.peek();
        return (lower.peek() + upper.peek()) / 2.0;
    }
}
