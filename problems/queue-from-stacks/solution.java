// Pouring the inbox into the outbox puts the oldest on top. Each number moves once: O(1) amortised.
class MyQueue {
    private final Deque<Integer> inbox = new ArrayDeque<>(), outbox = new ArrayDeque<>();

    public void push(int x) {
        inbox.push(x);
    }

    public int pop() {
        refill();
        return outbox.pop();
    }

    public int peek() {
        refill();
        return outbox.peek();
    }

    public boolean empty() {
        return inbox.isEmpty() && outbox.isEmpty();
    }

    private void refill() {
        if (!outbox.isEmpty()) return;
        while (!inbox.isEmpty()) outbox.push(inbox.pop());
    }
}
