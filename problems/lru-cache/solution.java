// A hash map finds a key's node, and a doubly linked list keeps the nodes in order of use. The list
// is a ring through a sentinel: after it comes the oldest node, and before it the newest. O(1) time
// a call.
class LRUCache {
    private static class Node {
        int key, value;
        Node prev = this, next = this;

        void unlink() {
            prev.next = next;
            next.prev = prev;
        }
    }

    private final Map<Integer, Node> nodes = new HashMap<>();
    private final Node sentinel = new Node();
    private final int capacity;

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Node node = nodes.get(key);
        if (node == null) return -1;
        moveToEnd(node);
        return node.value;
    }

    public void put(int key, int value) {
        Node node = nodes.computeIfAbsent(key, absent -> new Node());
        node.key = key;
        node.value = value;
        moveToEnd(node);
        if (nodes.size() > capacity) {
            Node oldest = sentinel.next;
            oldest.unlink();
            nodes.remove(oldest.key);
        }
    }

    private void moveToEnd(Node node) {
        node.unlink();
        node.prev = sentinel.prev;
        node.next = sentinel;
        node.prev.next = node;
        node.next.prev = node;
    }
}
