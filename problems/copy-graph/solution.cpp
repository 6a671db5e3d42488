// Depth-first search, with a map from each node to its copy. A copy is recorded before its
// neighbours are made, so an edge that leads back finds it. O(V + E) time, O(V) space.
class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (!node) return nullptr;
        if (copies.contains(node)) return copies[node];
        Node* copy = new Node(node->val);
        copies[node] = copy;
        for (Node* neighbor : node->neighbors) copy->neighbors.push_back(cloneGraph(neighbor));
        return copy;
    }

private:
    unordered_map<Node*, Node*> copies;
};
