// Each entry also holds the smallest number at or below it. O(1) a call.
class MinStack {
    private record Entry(int val, int smallest) {}

    private final Deque<Entry> stack = new ArrayDeque<>();

    public void push(int val) {
        stack.push(new Entry(val, stack.isEmpty() ? val : Math.min(val, getMin())));
    }

    public void pop() {
        stack.pop();
    }

    public int top() {
        return stack.peek().val();
    }

    public int getMin() {
        return stack.peek().smallest();
    }
}
