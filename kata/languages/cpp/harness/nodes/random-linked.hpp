struct Node {
    int val;
    Node* next;
    Node* random;
    Node(int val = 0, Node* next = nullptr, Node* random = nullptr)
        : val(val), next(next), random(random) {}
};
