// Pouring the inbox into the outbox puts the oldest on top. Each number moves once: O(1) amortised.
class MyQueue {
    stack<int> inbox, outbox;

public:
    void push(int x) {
        inbox.push(x);
    }

    int pop() {
        int front = peek();
        outbox.pop();
        return front;
    }

    int peek() {
        if (outbox.empty()) {
            for (; !inbox.empty(); inbox.pop()) outbox.push(inbox.top());
        }
        return outbox.top();
    }

    bool empty() {
        return inbox.empty() && outbox.empty();
    }
};
