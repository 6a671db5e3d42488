class Solution {
    private record Bar(int start, int height) {}

    // A monotonic stack of rising bars. A lower bar ends the rectangles of those it pops, and a
    // last bar of height 0 ends all that are left. O(n) time.
    public int largestRectangleArea(int[] heights) {
        Deque<Bar> stack = new ArrayDeque<>();
        int best = 0;
        for (int i = 0; i <= heights.length; i++) {
            int start = i, height = i < heights.length ? heights[i] : 0;
            while (!stack.isEmpty() && stack.peek().height() > height) {
                Bar bar = stack.pop();
                best = Math.max(best, bar.height() * (i - bar.start()));
                start = bar.start();
            }
            stack.push(new Bar(start, height));
        }
        return best;
    }
}
