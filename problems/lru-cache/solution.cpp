// A hash map finds a key's node, and a doubly linked list keeps the nodes in order of use, oldest
// first. `splice` moves a node and keeps its iterator valid. O(1) time a call.
class LRUCache {
public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        auto found = nodes.find(key);
        if (found == nodes.end()) return -1;
        order.splice(order.end(), order, found->second);
        return found->second->second;
    }

    void put(int key, int value) {
        if (auto found = nodes.find(key); found != nodes.end()) order.erase(found->second);
        nodes[key] = order.emplace(order.end(), key, value);
        if (ssize(order) > capacity) {
            nodes.erase(order.front().first);
            order.pop_front();
        }
    }

private:
    int capacity;
    list<pair<int, int>> order;
    unordered_map<int, list<pair<int, int>>::iterator> nodes;
};
